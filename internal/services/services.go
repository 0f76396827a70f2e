// Package services knows what programs and MCP tools do to data and services:
// databases, infrastructure, releases, mail and money. Call [Describe] for a
// command and [DescribeMCP] for a tool call. Nothing here touches the disk.
package services

import (
	"encoding/json"

	"github.com/checkrein/checkrein/internal/facts"
)

// Call is one program run, after wrappers and launchers are taken off.
type Call struct {
	// Program is the base name.
	Program string
	// Args holds an argv.Hole for each part only known at run time.
	Args []string
	// Getenv returns a variable that the script set, or "". It may be nil.
	Getenv func(string) string
	// Stdin is "" if there is none, and may hold holes.
	Stdin string
	// ReadFile returns the text of a file named as in Args. It may be nil.
	ReadFile func(path string) (text string, ok bool)
}

// Action is one thing that a call does.
type Action struct {
	Kind           facts.Kind
	Detail, Target string
	// Path is a local file as spelled: the database, or the file that is sent,
	// read or changed. It is ":memory:" for a database that ends with the call.
	Path string
}

// Describe returns what a command does, or nil if that is nothing of note.
func Describe(call Call) []Action { return nil }

// DescribeMCP returns what a call to an MCP tool does, going by the tool's
// name and its path and SQL arguments.
func DescribeMCP(server, tool string, input json.RawMessage) []Action { return nil }

// MCPCommand returns the shell text that a call to an MCP tool would run, or "".
func MCPCommand(server, tool string, input json.RawMessage) string { return "" }
