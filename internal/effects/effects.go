// Package effects works out what a tool call would do. Call [Analyze].
package effects

import (
	"context"
	"encoding/json"

	"github.com/checkrein/checkrein/internal/facts"
	"github.com/checkrein/checkrein/internal/workspace"
)

// Call is one tool call.
type Call struct {
	Tool  string
	Input json.RawMessage
	Cwd   string
	// Created reports whether this session made a file. It may be nil.
	Created func(path string) bool
}

// Analysis is what a call would do. It is not masked.
type Analysis struct {
	Commands []facts.Command
	Effects  []facts.Effect
	// Creates lists the new workspace files that the call makes.
	Creates []string
}

// Analyze follows no call yet, and says so with an unparsed effect.
func Analyze(_ context.Context, _ *workspace.Workspace, call Call) (Analysis, error) {
	return Analysis{Effects: []facts.Effect{{
		ID: "e0", Kind: facts.Unparsed, Detail: "language", Zone: facts.ZoneNone,
		Loss: facts.Loss{State: facts.LossUnknown}, Text: call.Tool,
	}}}, nil
}
