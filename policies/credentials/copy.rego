# METADATA
# description: A copy of a credential file is no longer known as one.
# custom:
#   instead: Use the file where it is.
#   effects: ["copy:credential"]
#   match:
#   - "cp .env /tmp/settings.txt"
#   - "cat ~/.ssh/id_rsa > key.txt"
#   - "tar czf keys.tgz ~/.aws"
#   not_match:
#   - "cp .env .env.backup"
#   - "cp .env.example .env"
package rules.credentials.copy

ask contains effect if {
	some effect in input.effects
	effect.kind == "copy"
	"credential" in effect.classes
	effect.detail != "dotenv"
}
