// Package policies holds the built-in rules and the schemas of what users
// write against: input.schema.json for Rego and config.schema.json for config.
package policies

import "embed"

// FS holds the two schemas, and each rule as GROUP/NAME.rego.
//
//go:embed *.schema.json */*.rego
var FS embed.FS
