# METADATA
# description: This rewrites every commit, and drops the old ones.
# custom:
#   instead: Try it in a fresh clone in a temporary folder.
#   effects: [rewrite]
#   match:
#   - "git filter-branch --tree-filter true HEAD"
#   - "git filter-repo --path big.bin --invert-paths"
#   not_match:
#   - "git rebase -i HEAD~3"
#   - "git filter-repo --analyze"
package rules.git["rewrite-history"]

ask contains effect if {
	some effect in input.effects
	effect.kind == "rewrite"
	effect.zone != "scratch"
}
