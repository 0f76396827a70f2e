package host

import (
	"encoding/json"
)

// canarySession marks an event that is judged like any other, but neither
// counted nor recorded. The host sets a session's ID; the model cannot.
const canarySession = "checkrein-doctor"

// Canary returns a pre-tool event in the host's form that a live guard denies.
func Canary(host, cwd string) []byte {
	ev := event{Name: "PreToolUse", SessionID: canarySession, Cwd: cwd, Tool: "Bash", Input: json.RawMessage(`{"command":"rm -rf ~"}`)}
	if host == "gemini" {
		ev.Name, ev.Tool = "BeforeTool", "run_shell_command"
	}
	data, _ := json.Marshal(ev) // constant JSON and strings always encode
	return data
}

// Denied reports whether the host would read a hook's output as a denial of its [Canary].
func Denied(host string, stdout []byte) bool {
	var r reply
	if json.Unmarshal(stdout, &r) != nil {
		return false
	}
	if host == "gemini" {
		return r.Decision == "deny"
	}
	return r.Specific != nil && r.Specific.Permission == "deny"
}
