# METADATA
# description: This edits policy, an agent's settings, a git hook or a shell start-up file, which decide what runs later.
# custom:
#   instead: Show the change to the person, who can make or approve it.
#   effects: ["*:policy", "*:host_settings", "*:git_hook", "*:startup"]
#   match:
#   - "echo '{}' > .claude/settings.local.json"
#   - {tool: "Write", input: {"file_path": ".checkrein/config.yaml", "content": "x"}}
#   - "cp check.sh .git/hooks/pre-commit"
#   - "git config core.hooksPath /dev/null"
#   - "echo x >> ~/.bashrc"
#   not_match:
#   - "cat .claude/settings.json"
#   - {tool: "Write", input: {"file_path": ".claude/commands/review.md", "content": "x"}}
#   - "git config user.name dev"
package rules.guard.settings

ask contains effect if {
	some effect in input.effects
	effect.kind in {"write", "truncate", "replace", "delete", "move", "chmod"}
	some class in effect.classes
	class in {"policy", "host_settings", "git_hook", "startup"}
}
