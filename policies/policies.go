// Package policies holds the built-in rules and the schemas of what users
// write against: input.schema.json for Rego and config.schema.json for config.
package policies

import "embed"

//go:embed *.schema.json */*.rego
var embedded embed.FS

// FS returns the two schemas, and each rule as GROUP/NAME.rego.
func FS() embed.FS { return embedded }
