# METADATA
# description: This runs text that is only known at run time, so nothing can judge it.
# custom:
#   instead: Print the text first, then run the commands themselves.
#   effects: ["run_unknown:text"]
#   match:
#   - "eval \"$USER_INPUT\""
#   - "bash -c \"$CMD\""
#   - "base64 -d payload | sh"
#   not_match:
#   - "eval \"$(ssh-agent -s)\""
#   - "eval 'echo hi'"
#   - "cmd=\"ls -l\"; eval \"$cmd\""
package rules.code["unknown-text"]

deny contains effect if {
	some effect in input.effects
	effect.kind == "run_unknown"
	effect.detail == "text"
	not effect.established
}
