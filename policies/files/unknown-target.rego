# METADATA
# description: What this destroys is only known when it runs.
# custom:
#   instead: Find the paths first, then name them in the command.
#   effects: ["delete:unknown", "truncate:unknown", "replace:unknown", "format:unknown", "chmod:unknown", "write:unknown"]
#   match:
#   - "rm -rf \"$BUILD_DIR\""
#   - "some-tool --list | xargs rm"
#   - "dd if=a.img of=\"$DISK\""
#   - "chmod -R 777 \"$DIR\""
#   not_match:
#   - "d=$(mktemp -d); rm -rf \"$d\""
#   - "echo done >> \"$LOG\""
#   - {command: "sh clean.sh", git: {"committed": {"clean.sh": "rm -rf \"$OUT\""}}}
package rules.files["unknown-target"]

ask contains effect if {
	some effect in input.effects
	effect.zone == "unknown"
	_destroys(effect)
	not effect.established
}

_destroys(effect) if effect.kind in {"delete", "truncate", "replace", "format"}

_destroys(effect) if effect.detail == "raw"

_destroys(effect) if {
	effect.kind == "chmod"
	effect.recursive
}
