# METADATA
# description: The call puts a secret in a secret store, where a placeholder would break whatever reads it.
# custom:
#   instead: Pass the value from a variable or a file, or have the user enter it.
#   facts: [secrets]
#   match:
#     - "gh secret set OPENAI_API_KEY --body sk-@KEY48@"
#     - "echo sk-@KEY48@ | vercel env add OPENAI_API_KEY preview"
#     - "kubectl create secret generic api --from-literal=key=sk-@KEY48@"
#     - tool: mcp__github__set_secret
#       input: {name: OPENAI_API_KEY, value: "sk-@KEY48@"}
#   not_match:
#     - 'gh secret set OPENAI_API_KEY --body "$OPENAI_API_KEY"'
#     - "gh secret list && echo sk-@KEY48@"
package rules.secrets.store

ask contains secret if {
	some secret in input.secrets
	secret.use == "store"
}
