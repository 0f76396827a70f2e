package host

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// phase is what an event means, whatever its host calls it.
type phase int

const (
	ignored phase = iota
	beforeTool
	afterTool
	start
	prompt
	stop
)

// event holds the fields that we read. The hosts agree on their names.
type event struct {
	Name      string          `json:"hook_event_name"`
	SessionID string          `json:"session_id"`
	Cwd       string          `json:"cwd"`
	Tool      string          `json:"tool_name,omitempty"`
	Input     json.RawMessage `json:"tool_input,omitempty"`
	CallID    string          `json:"tool_use_id,omitempty"`
	Response  json.RawMessage `json:"tool_response,omitempty"`
	Source    string          `json:"source,omitempty"`
	Prompt    string          `json:"prompt,omitempty"`
	// MCP is Gemini CLI's, whose tool names do not tell server from tool.
	MCP *struct {
		Server string `json:"server_name"`
		Tool   string `json:"tool_name"`
	} `json:"mcp_context,omitempty"`
	// Cursor is set by that editor, which also runs Claude Code's hooks.
	Cursor json.RawMessage `json:"cursor_version,omitempty"`
}

const byteOrderMark = "\uFEFF"

func decode(d dialect, stdin []byte) (*event, phase, error) {
	if len(stdin) > MaxEvent {
		return nil, ignored, fmt.Errorf("read event: larger than the limit of %d MiB", MaxEvent>>20)
	}
	ev := new(event)
	err := json.Unmarshal(bytes.TrimPrefix(stdin, []byte(byteOrderMark)), ev)
	if ev.Name != "" {
		ev.Name = eventName(stdin) // of two such keys, the one that IsStop and Fail read
	}
	at := d.phase(ev.Name)
	if at == ignored && ev.Name != "" {
		// Staying silent on another host's event would switch the guard off unnoticed.
		if owner, _ := speaker(ev.Name); owner != "" {
			return nil, ignored, fmt.Errorf("read event: %s is another host's event: run with --host %s", ev.Name, owner)
		}
		return ev, ignored, nil // its fields may have any type
	}
	if err == nil {
		err = ev.validate(at)
	}
	if err != nil {
		return nil, ignored, fmt.Errorf("read event: %w", explain(err, stdin))
	}
	return ev, at, nil
}

func (ev *event) validate(at phase) error {
	switch {
	case ev.Name == "":
		return errors.New("hook_event_name is missing")
	case at == beforeTool && ev.Tool == "":
		return errors.New("tool_name is missing")
	case at == beforeTool && !bytes.HasPrefix(ev.Input, []byte("{")):
		return errors.New("tool_input must be an object")
	}
	return nil
}

// explain words a JSON error without Go's type names.
func explain(err error, stdin []byte) error {
	if len(bytes.TrimSpace(stdin)) == 0 {
		return errors.New("standard input is empty")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("not JSON at byte %d: %w", syntax.Offset, err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return fmt.Errorf("want a JSON object, got %s", wrong.Value)
		}
		return fmt.Errorf("%s has the wrong type: %s", wrong.Field, wrong.Value)
	}
	return err
}

// eventName returns hook_event_name, even from an event that is cut off
// after it, or "". Hosts send it ahead of the large fields.
func eventName(stdin []byte) string {
	dec := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(stdin, []byte(byteOrderMark))))
	if open, _ := dec.Token(); open != json.Delim('{') {
		return ""
	}
	for {
		var value json.RawMessage
		key, err := dec.Token()
		if err != nil || dec.Decode(&value) != nil {
			return ""
		}
		var name string
		if key == "hook_event_name" && json.Unmarshal(value, &name) == nil {
			return name
		}
	}
}

// speaker returns the first host that has an event of this name, and its phase.
func speaker(event string) (host string, at phase) {
	for _, host := range Names() {
		if d, _ := dialectOf(host); d.phase(event) != ignored {
			return host, d.phase(event)
		}
	}
	return "", ignored
}
