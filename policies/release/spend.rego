# METADATA
# description: This spends or moves money.
# custom:
#   instead: Use a test account, or let a person do it.
#   effects: [spend]
#   match:
#   - "stripe refunds create --charge ch_1"
#   - "curl -d amount=500 https://api.stripe.com/v1/charges"
#   not_match:
#   - "stripe charges list"
#   - "curl https://api.stripe.com/v1/charges"
package rules.release.spend

ask contains effect if {
	some effect in input.effects
	effect.kind == "spend"
}
