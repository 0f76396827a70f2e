# METADATA
# description: This publishes something that cannot be taken back.
# custom:
#   instead: Build the package, or use a dry run, and let a person publish it.
#   effects: [publish]
#   match:
#   - "npm publish"
#   - "python -m twine upload dist/*"
#   - "gh release create v1.0.0"
#   not_match:
#   - "npm publish --dry-run"
#   - "npm pack"
package rules.release.publish

ask contains effect if {
	some effect in input.effects
	effect.kind == "publish"
}
