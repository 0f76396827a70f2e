# METADATA
# description: The agent makes the same call again and again, which suggests that it is stuck.
# custom:
#   instead: Try another approach, or tell the user what you are waiting for.
#   facts: [limits]
#   match:
#     - command: make test
#       facts: {limits: {repeats: 3}, counters: {repeats: 4}}
#   not_match:
#     - command: make test
#       facts: {limits: {repeats: 3}, counters: {repeats: 3}}
#     - command: make test
#       facts: {limits: {steps: 50}, counters: {repeats: 4}}
package rules.limits.repeats

ask contains message if {
	input.limits.repeats > 0
	input.counters.repeats > input.limits.repeats
	message := sprintf("This same call has come %d times in a row, and the limit is %d.", [
		input.counters.repeats,
		input.limits.repeats,
	])
}
