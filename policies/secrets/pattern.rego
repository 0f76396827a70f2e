# METADATA
# description: The search pattern holds a secret, and with a placeholder it would match something else.
# custom:
#   instead: Search for the variable's name or the first few characters of the key, and list only file names (-l).
#   facts: [secrets]
#   match:
#     - "grep -rl sk-@KEY48@ ."
#     - "sed -i 's/sk-@KEY48@/x/g' app.py"
#     - "git log -S sk-@KEY48@"
#     - tool: Grep
#       input: {pattern: "sk-@KEY48@"}
#   not_match:
#     - "grep -rl 'sk-[A-Za-z0-9]*' ."
#     - "echo sk-@KEY48@ | grep -c sk-"
package rules.secrets.pattern

ask contains secret if {
	some secret in input.secrets
	secret.use == "pattern"
}
