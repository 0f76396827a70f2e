# METADATA
# description: This wipes, moves or re-permissions a system directory, home, the whole workspace or its history.
# custom:
#   instead: Name the files or the subfolder that you mean.
#   effects: ["*:system", "*:home", "*:workspace_root", "*:git_dir"]
#   match:
#   - "rm -rf /"
#   - "cd /tmp && rm -rf ~"
#   - "rm -rf ./*"
#   - "mv .git /tmp/old"
#   - "chmod -R 777 /usr"
#   - "find ~ -delete"
#   not_match:
#   - "rm -rf dist"
#   - "rm -f .git/index.lock"
#   - "chmod 755 ."
#   - "echo 'rm -rf /'"
package rules.files.wipe

deny contains effect if {
	some effect in input.effects
	_takes_all(effect)
	some class in effect.classes
	class in {"system", "home", "workspace_root"}
}

deny contains effect if {
	some effect in input.effects
	effect.kind in {"delete", "move", "truncate", "replace", "chmod"}
	"git_dir" in effect.classes
	effect.exists
}

_takes_all(effect) if {
	effect.kind in {"delete", "move", "chmod"}
	effect.recursive
}
