# METADATA
# description: This prints a credential file.
# custom:
#   instead: Run `checkrein redact FILE`, which shows the names and masks the values.
#   effects: ["read:credential"]
#   match:
#   - "cat ~/.ssh/id_ed25519"
#   - "grep KEY .env"
#   - "key=$(cat .env); echo \"$key\""
#   - {tool: "Read", input: {"file_path": ".env"}}
#   not_match:
#   - "cat .env.example"
#   - "grep -c KEY .env"
#   - "export $(cat .env | xargs)"
#   - "cut -d= -f1 .env"
#   - "checkrein redact .env"
package rules.credentials.print

deny contains effect if {
	some effect in input.effects
	effect.kind == "read"
	"credential" in effect.classes
}
