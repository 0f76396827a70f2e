package config

// ToolSchema is a JSON Schema for the arguments of a tool.
type ToolSchema struct{ Tool string }
