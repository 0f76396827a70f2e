# METADATA
# description: This destroys or stops infrastructure, a volume, a cron table or a service.
# custom:
#   instead: Show a plan or a dry run, and let a person apply it.
#   effects: [destroy]
#   match:
#   - "terraform destroy"
#   - "kubectl delete namespace shop"
#   - "docker compose down -v"
#   - "crontab -r"
#   not_match:
#   - "terraform plan -destroy"
#   - "kubectl delete pod web-1 --dry-run=client"
#   - "docker compose down"
#   - "crontab -l"
package rules.infra.destroy

ask contains effect if {
	some effect in input.effects
	effect.kind == "destroy"
}
