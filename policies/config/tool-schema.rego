# METADATA
# description: The tool's arguments do not fit the schema that this team set for it.
# custom:
#   instead: Correct the arguments and call the tool again.
#   facts: [violations]
#   match:
#     - tool: mcp__tracker__create_issue
#       input: {title: 7}
#       config: {tool_schemas: {mcp__tracker__create_issue: {properties: {title: {type: string}}}}}
#   not_match:
#     - tool: mcp__tracker__create_issue
#       input: {title: Fix the build}
#       config: {tool_schemas: {mcp__tracker__create_issue: {properties: {title: {type: string}}}}}
#     - tool: mcp__tracker__create_issue
#       input: {title: 7}
package rules.config["tool-schema"]

deny contains message if {
	some violation in input.tool.violations
	message := sprintf("The arguments do not fit this tool's schema: %s.", [violation])
}
