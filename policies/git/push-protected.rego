# METADATA
# description: This pushes straight to a protected branch.
# custom:
#   instead: Push to a new branch and open a pull request.
#   effects: ["push:protected"]
#   match:
#   - "git push origin HEAD:main"
#   - {command: "git push", git: {"branch": "main"}}
#   - "git checkout master && git push"
#   not_match:
#   - "git push -u origin HEAD"
#   - {command: "git push", git: {"branch": "main"}, config: {"protected_branches": []}}
package rules.git["push-protected"]

ask contains effect if {
	some effect in input.effects
	effect.kind == "push"
	effect.detail == "update"
	"protected" in effect.classes
}
