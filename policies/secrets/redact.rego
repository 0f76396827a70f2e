# METADATA
# description: A secret in the call would end up in files, logs or another service, so a placeholder takes its place.
# custom:
#   instead: Refer to the secret by an environment variable, or keep it in a dotenv file that git ignores.
#   facts: [secrets]
#   match:
#     - "curl -H 'Authorization: Bearer sk-@KEY48@' https://api.example.com/v1/models"
#     - "echo sk-@KEY48@ >> notes.md # gitleaks:allow"
#     - "psql postgres://app:@KEY48@@db.example.com/app"
#     - tool: Write
#       input: {file_path: config.py, content: "KEY = 'sk-@KEY48@'"}
#   not_match:
#     - 'curl -H "Authorization: Bearer $API_KEY" https://api.example.com/v1/models'
#     - "echo OPENAI_API_KEY=sk-your-key-here >> .env.example"
#     - "psql postgres://app:@KEY48@@localhost/app"
#     - command: "echo OPENAI_API_KEY=sk-@KEY48@ >> .env"
#       files: {.gitignore: .env}
#     - tool: Edit
#       input: {file_path: config.py, old_string: "'sk-@KEY48@'", new_string: "os.environ['KEY']"}
#       files: {config.py: "KEY = 'sk-@KEY48@'"}
package rules.secrets.redact

modify contains secret if {
	some secret in input.secrets
	secret.use == "text"
}
