# METADATA
# description: The strict profile leaves every push to a person.
# custom:
#   instead: Commit, and say that the branch is ready.
#   profile: strict
#   effects: [push]
#   match:
#   - "git push origin topic"
#   not_match:
#   - "git push --dry-run"
#   - "git fetch"
package rules.strict.push

ask contains effect if {
	some effect in input.effects
	effect.kind == "push"
}
