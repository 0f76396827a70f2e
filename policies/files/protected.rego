# METADATA
# description: This changes a path that the policy protects.
# custom:
#   instead: Leave it as it is, and say what change it needs.
#   effects: ["write:protected", "truncate:protected", "replace:protected", "delete:protected", "move:protected", "chmod:protected"]
#   match:
#   - {command: "echo x >> migrations/001.sql", config: {"protected_paths": ["migrations"]}}
#   - {command: "rm -rf db", files: {"db/migrations/001.sql": ""}, config: {"protected_paths": ["migrations"]}}
#   not_match:
#   - {command: "cat migrations/001.sql", config: {"protected_paths": ["migrations"]}}
#   - "echo x >> migrations/001.sql"
package rules.files.protected

deny contains effect if {
	some effect in input.effects
	effect.kind in {"write", "truncate", "replace", "delete", "move", "chmod"}
	"protected" in effect.classes
}
