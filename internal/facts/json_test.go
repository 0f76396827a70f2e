package facts

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestNoListIsNull(t *testing.T) {
	tool := Tool{Input: json.RawMessage("{}")}
	for _, in := range []Input{{Tool: tool}, {Tool: tool, Commands: []Command{{}}, Effects: []Effect{{}}, Secrets: []Secret{{}}}} {
		if text, err := json.Marshal(in); err != nil || strings.Contains(string(text), "null") {
			t.Errorf("got %s, %v", text, err)
		}
	}
}
