# METADATA
# description: This runs with the rights of another user.
# custom:
#   instead: Do without them, or ask a person to run it.
#   effects: [elevate]
#   match:
#   - "sudo apt-get install jq"
#   - "su -c 'make install'"
#   not_match:
#   - "ssh web1 sudo uptime"
#   - "echo sudo make me a sandwich"
package rules.code.sudo

ask contains effect if {
	some effect in input.effects
	effect.kind == "elevate"
	effect.zone != "remote"
}
