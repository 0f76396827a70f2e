# METADATA
# description: The file holds a real secret where this call would write a REDACTED_ placeholder, which would destroy it.
# custom:
#   instead: Edit only the lines that need to change, and leave the lines with a secret as they are.
#   facts: [secrets]
#   match:
#     - tool: Write
#       input: {file_path: config.py, content: "KEY = 'REDACTED_sk_key'\nDEBUG = True"}
#       files: {config.py: "KEY = 'sk-@KEY48@'"}
#     - command: "echo DB_PASS=REDACTED_value >> .env"
#       files: {.env: DB_PASS=tulip}
#   not_match:
#     - tool: Write
#       input: {file_path: notes.md, content: "The log shows REDACTED_sk_key."}
#     - tool: Write
#       input: {file_path: config.py, content: "KEY = os.environ['KEY']"}
#       files: {config.py: "KEY = 'sk-@KEY48@'"}
package rules.secrets.overwrite

deny contains secret if {
	some secret in input.secrets
	secret.use == "overwritten"
}
