# METADATA
# description: The agent has used up its attempts to make the project's checks pass.
# custom:
#   instead: Review the changes before you rely on them.
#   facts: [verification]
#   match:
#     - command: "true"
#       facts: {verification: {finishing: true, changed: true, failures: 4, max_attempts: 4}}
#   not_match:
#     - command: "true"
#       facts: {verification: {finishing: true, changed: true, failures: 3, max_attempts: 4}}
#     - command: "true"
#       facts: {verification: {finishing: true, changed: true, passed: true, failures: 4, max_attempts: 4}}
#     - command: "true"
#       facts: {verification: {finishing: true, failures: 4, max_attempts: 4}}
package rules.verify.attempts

ask contains message if {
	input.verification.changed
	not input.verification.passed
	input.verification.failures >= input.verification.max_attempts
	message := sprintf("The agent stopped with the checks still failing, on attempt %d of %d.", [
		input.verification.failures,
		input.verification.max_attempts,
	])
}
