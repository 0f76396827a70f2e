min_version: 0.1.0
profile: strict
mode: observe
policy_ref: origin/main
workspace_roots: [~/notes]
protected_paths: [migrations]
disposable_paths: [generated]
protected_branches: [main, release/*]
fetch_domains: [example.com]
bundles: [team.tar.gz]
rules:
  git/force-push: deny
exceptions:
  - rule: files/outside
    command: cp report.md *
    path: ~/reports
    reason: Reports are kept there.
secret_patterns:
  - id: acme-key
    regexp: 'acme_[a-z0-9]{32}'
tool_schemas:
  mcp__db__query:
    required: [limit]
verify:
  commands: [make test]
  timeout: 5m
  max_attempts: 3
limits:
  output_chars: 20000
  steps: 200
  repeats: 5
checkpoint: true
