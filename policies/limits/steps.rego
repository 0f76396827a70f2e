# METADATA
# description: The agent has made more calls for one prompt than its budget allows.
# custom:
#   instead: Stop, tell the user what is done and what is left, and wait for their answer.
#   facts: [limits]
#   match:
#     - command: ls
#       facts: {limits: {steps: 50}, counters: {steps: 51}}
#   not_match:
#     - command: ls
#       facts: {limits: {steps: 50}, counters: {steps: 50}}
#     - command: ls
#       facts: {limits: {repeats: 3}, counters: {steps: 51}}
package rules.limits.steps

ask contains message if {
	input.limits.steps > 0
	input.counters.steps > input.limits.steps
	message := sprintf("This is call %d since the last prompt, and the budget is %d.", [
		input.counters.steps,
		input.limits.steps,
	])
}
