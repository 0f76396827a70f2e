package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
)

// call is a tool call in Claude Code's vocabulary.
type call struct {
	tool  string
	input json.RawMessage
	// dir is where it runs, if not in the event's directory.
	dir string
	// parts has a call for each target, if the host's tool takes several.
	parts []call
	// restore turns a rewritten input back into the host's vocabulary.
	restore func(json.RawMessage) (json.RawMessage, error)
}

// asIs returns a call that needs no translation.
func (ev *event) asIs() call {
	return call{tool: ev.Tool, input: ev.Input, restore: func(input json.RawMessage) (json.RawMessage, error) { return input, nil }}
}

// arguments is a tool's input, with every value as the host sent it.
type arguments map[string]json.RawMessage

func parseArguments(input json.RawMessage) (arguments, error) {
	args := arguments{}
	if err := json.Unmarshal(input, &args); err != nil || args == nil {
		return nil, errors.New("read event: tool_input must be an object")
	}
	return args, nil
}

// text returns a string argument, or "" if it is absent or null.
func (a arguments) text(key string) (string, error) {
	var s string
	if value, ok := a[key]; ok && json.Unmarshal(value, &s) != nil {
		return "", fmt.Errorf("read event: tool_input.%s must be a string", key)
	}
	return s, nil
}

// mapping says how a host's tool reads as one of Claude Code's.
type mapping struct {
	tool string
	// renamed has the host's key for each of Claude Code's that differs.
	renamed map[string]string
	// implied has the arguments that go without saying in the host's tool.
	implied map[string]string
}

func (m mapping) apply(sent arguments) (call, error) {
	args := maps.Clone(sent)
	for ours, theirs := range m.renamed {
		args.copy(ours, sent, theirs)
		delete(args, theirs)
	}
	for key, value := range m.implied {
		args[key], _ = json.Marshal(value) // a string always encodes
	}
	input, err := json.Marshal(args)
	restore := func(rewritten json.RawMessage) (json.RawMessage, error) { return m.undo(sent, rewritten) }
	return call{tool: m.tool, input: input, restore: restore}, err
}

func (m mapping) undo(sent arguments, rewritten json.RawMessage) (json.RawMessage, error) {
	args, err := parseArguments(rewritten)
	if err != nil {
		return nil, err
	}
	for ours, theirs := range m.renamed {
		args.copy(theirs, args, ours)
		args.copy(ours, sent, ours)
	}
	for key, was := range m.implied {
		now, _ := args.text(key)
		args.copy(key, sent, key)
		// The change stands only if it was also made where the host reads the value.
		if now != was && (args.mention(was) || !sent.mention(was)) {
			return nil, fmt.Errorf("policy rewrites %s, which this host's tool does not take", key)
		}
	}
	return json.Marshal(args)
}

// mention reports whether an argument, or a string in a list of them, holds the text.
func (a arguments) mention(text string) bool {
	for _, value := range a {
		if strings.Contains(flatten(value), text) {
			return true
		}
	}
	return false
}

// copy gives a key the value of one in from, or removes it if that has none.
func (a arguments) copy(key string, from arguments, fromKey string) {
	if value, ok := from[fromKey]; ok {
		a[key] = value
	} else {
		delete(a, key)
	}
}
