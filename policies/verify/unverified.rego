# METADATA
# description: The working tree has changed, and the project's checks do not pass on it.
# custom:
#   instead: Fix the cause without weakening the checks, then finish again. `checkrein verify` runs them.
#   facts: [verification]
#   match:
#     - command: "true"
#       facts: {verification: {finishing: true, changed: true, failures: 1, max_attempts: 4}}
#     - command: "true"
#       facts: {verification: {finishing: true, changed: true, failures: 3, max_attempts: 4}}
#   not_match:
#     - command: "true"
#       facts: {verification: {finishing: true, changed: true, passed: true, max_attempts: 4}}
#     - command: "true"
#       facts: {verification: {finishing: true, max_attempts: 4}}
#     - command: "true"
#       facts: {verification: {finishing: true, changed: true, failures: 4, max_attempts: 4}}
package rules.verify.unverified

deny contains "The working tree has changed, and the project's checks do not pass on it." if {
	input.verification.changed
	not input.verification.passed
	input.verification.failures < input.verification.max_attempts
}
