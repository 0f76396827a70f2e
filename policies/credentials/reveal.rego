# METADATA
# description: This prints the value of a secret.
# custom:
#   instead: 'Test that it is set, as in [ -n "$NAME" ], or hand it straight to the program that needs it.'
#   effects: [reveal]
#   match:
#   - "echo \"$NPM_TOKEN\""
#   - "printenv"
#   - "env | grep -i token"
#   not_match:
#   - "echo \"$PATH\""
#   - "env | grep PATH"
#   - "echo \"${NPM_TOKEN:+set}\""
#   - "echo \"$TOKEN\" | docker login --password-stdin"
package rules.credentials.reveal

ask contains effect if {
	some effect in input.effects
	effect.kind == "reveal"
}
