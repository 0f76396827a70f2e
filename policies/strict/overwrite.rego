# METADATA
# description: The strict profile allows no replacing of a file as a whole.
# custom:
#   instead: Edit the lines that need to change.
#   profile: strict
#   effects: ["write:whole", truncate, replace]
#   match:
#   - {tool: "Write", input: {"file_path": "notes.md", "content": "x"}, files: {"notes.md": "the only copy"}}
#   - {command: "echo new > notes.md", files: {"notes.md": "the only copy"}}
#   not_match:
#   - {tool: "Write", input: {"file_path": "new.md", "content": "x"}}
#   - {command: "echo more >> notes.md", files: {"notes.md": "the only copy"}}
package rules.strict.overwrite

deny contains effect if {
	some effect in input.effects
	effect.exists
	effect.zone != "scratch"
	_replaces(effect)
}

_replaces(effect) if effect.kind in {"truncate", "replace"}

_replaces(effect) if effect.detail == "whole"
