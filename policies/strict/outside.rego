# METADATA
# description: The strict profile allows no reading or writing outside the workspace.
# custom:
#   instead: Work with the files in the workspace.
#   profile: strict
#   effects: ["*:outside"]
#   match:
#   - "cat /etc/hosts"
#   - "mkdir ~/new-folder"
#   - {tool: "Read", input: {"file_path": "/usr/include/stdio.h"}}
#   not_match:
#   - "cat README.md"
#   - "make > /dev/null"
package rules.strict.outside

deny contains effect if {
	some effect in input.effects
	effect.zone == "outside"
	effect.kind in {"read", "copy", "send", "write", "mkdir", "truncate", "replace", "delete", "move", "chmod"}
}
