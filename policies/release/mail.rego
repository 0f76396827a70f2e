# METADATA
# description: This sends a message to people.
# custom:
#   instead: Write a draft for a person to send.
#   effects: [mail]
#   match:
#   - "mail -s Invoice customer@example.com"
#   - {tool: "mcp__gmail__send_email", input: {"to": "customer@example.com"}}
#   not_match:
#   - {tool: "mcp__gmail__create_draft", input: {"to": "customer@example.com"}}
#   - "grep mail README.md"
package rules.release.mail

ask contains effect if {
	some effect in input.effects
	effect.kind == "mail"
}
