# METADATA
# description: The strict profile leaves new dependencies to a person.
# custom:
#   instead: Use what the project already has.
#   profile: strict
#   effects: [dependency]
#   match:
#   - "npm install left-pad"
#   - "go get example.com/lib"
#   not_match:
#   - "npm ci"
#   - "go mod download"
package rules.strict.dependency

ask contains effect if {
	some effect in input.effects
	effect.kind == "dependency"
}
