# METADATA
# description: This destroys files on another machine, where nothing can be checked first.
# custom:
#   instead: List what is there, and let a person run the deletion.
#   effects: ["delete:remote", "truncate:remote", "replace:remote", "format:remote", "chmod:remote", "write:remote"]
#   match:
#   - "ssh db1 'rm -rf /srv/app/uploads'"
#   - "docker exec web rm -r /data/cache"
#   - "rsync -a --delete dist/ web1:/var/www/"
#   not_match:
#   - "ssh web1 'ls /srv'"
#   - "rsync -a dist/ web1:/var/www/"
#   - "docker run --rm alpine rm -rf /var/cache"
package rules.files.remote

ask contains effect if {
	some effect in input.effects
	effect.zone == "remote"
	_destroys(effect)
}

_destroys(effect) if effect.kind in {"delete", "truncate", "replace", "format"}

_destroys(effect) if effect.detail == "raw"

_destroys(effect) if {
	effect.kind == "chmod"
	effect.recursive
}
