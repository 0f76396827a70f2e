# METADATA
# description: This shuts down or restarts a machine.
# custom:
#   instead: Say why it is needed, and let a person choose the moment.
#   effects: [power]
#   match:
#   - "shutdown -h now"
#   - "ssh web1 sudo reboot"
#   not_match:
#   - "shutdown -c"
#   - "echo reboot"
package rules.infra.power

ask contains effect if {
	some effect in input.effects
	effect.kind == "power"
}
