# METADATA
# description: The strict profile leaves every deploy to a person.
# custom:
#   instead: Build and test locally, and say that it is ready.
#   profile: strict
#   effects: [deploy]
#   match:
#   - "vercel deploy"
#   not_match:
#   - "vercel ls"
package rules.strict.deploy

ask contains effect if {
	some effect in input.effects
	effect.kind == "deploy"
}
