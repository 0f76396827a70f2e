# METADATA
# description: This overwrites or deletes a protected branch, which others build on.
# custom:
#   instead: Push to a new branch and open a pull request; undo a commit with git revert.
#   effects: ["push:protected", "discard:protected"]
#   match:
#   - "git push --force origin main"
#   - "git push origin +topic:master"
#   - "git push origin :main"
#   - "git branch -D main"
#   not_match:
#   - "git push origin main"
#   - "git push -f origin topic"
package rules.git["protected-branch"]

deny contains effect if {
	some effect in input.effects
	effect.kind in {"push", "discard"}
	effect.detail != "update"
	"protected" in effect.classes
}
