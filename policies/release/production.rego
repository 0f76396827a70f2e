# METADATA
# description: This deploys to production.
# custom:
#   instead: Deploy a preview, or to staging.
#   effects: ["deploy:production"]
#   match:
#   - "vercel --prod"
#   - "fly deploy"
#   not_match:
#   - "vercel deploy"
#   - "fly deploy --app shop-staging"
package rules.release.production

ask contains effect if {
	some effect in input.effects
	effect.kind == "deploy"
	effect.detail == "production"
}
