# METADATA
# description: A force push can erase commits that others have pushed.
# custom:
#   instead: Use --force-with-lease, which stops if the remote has moved.
#   effects: ["push:force"]
#   match:
#   - "git push -f"
#   - "cd api && git push origin +topic"
#   not_match:
#   - "git push --force-with-lease"
#   - "echo git push -f"
#   - "git push -f --dry-run"
package rules.git["force-push"]

ask contains effect if {
	some effect in input.effects
	effect.kind == "push"
	effect.detail == "force"
}
