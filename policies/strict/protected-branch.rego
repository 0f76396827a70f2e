# METADATA
# description: The strict profile allows no edits or commits on a protected branch.
# custom:
#   instead: Switch to a new branch, or start in a worktree with `checkrein worktree`.
#   profile: strict
#   effects: ["commit:protected", "write:workspace", "truncate:workspace", "replace:workspace", "delete:workspace", "move:workspace"]
#   match:
#   - {tool: "Write", input: {"file_path": "a.txt", "content": "x"}, git: {"branch": "main"}}
#   - {command: "git commit -m fix", git: {"branch": "main"}}
#   not_match:
#   - {tool: "Write", input: {"file_path": "a.txt", "content": "x"}}
#   - {command: "git switch -c fix && git commit -m fix", git: {"branch": "main"}}
package rules.strict["protected-branch"]

deny contains effect if {
	some effect in input.effects
	effect.kind == "commit"
	effect.zone != "scratch"
	"protected" in effect.classes
}

deny contains effect if {
	input.repo.protected
	some effect in input.effects
	effect.zone == "workspace"
	effect.kind in {"write", "truncate", "replace", "delete", "move"}
	not "disposable" in effect.classes
}
