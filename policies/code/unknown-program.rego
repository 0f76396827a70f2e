# METADATA
# description: Which program this runs is only known at run time.
# custom:
#   instead: Write the name of the program.
#   effects: ["run_unknown:program"]
#   match:
#   - "$TOOL --all"
#   - "bash \"$SCRIPT\""
#   not_match:
#   - "tool=ls; $tool"
#   - "\"$GOPATH/bin/staticcheck\" ./..."
package rules.code["unknown-program"]

ask contains effect if {
	some effect in input.effects
	effect.kind == "run_unknown"
	effect.detail == "program"
	not effect.established
}
