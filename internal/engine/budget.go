package engine

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/checkrein/checkrein/internal/distill"
	"github.com/checkrein/checkrein/internal/facts"
	"github.com/checkrein/checkrein/internal/leaks"
	"github.com/checkrein/checkrein/internal/services"
)

// OutputBudget returns limits.output_chars as it applies to this call: not in
// observe mode, and not to a call that reads the kept text of a pruned output.
func (s *Scope) OutputBudget() distill.Budget {
	chars := s.Policy.Config.Limits.OutputChars
	if chars == 0 || s.Observing() || bytes.Contains(s.req.Input, []byte(distill.LogFolder)) {
		return distill.Budget{}
	}
	return distill.Budget{Chars: chars, Env: s.req.Env}
}

// Budget applies [Scope.OutputBudget] to text that is already masked.
func (s *Scope) Budget(text string) string { return s.OutputBudget().Apply(text) }

// prune applies the budget to each text in a tool's masked response.
func (s *Scope) prune(response json.RawMessage) (json.RawMessage, bool, error) {
	budget := s.OutputBudget()
	if budget.Chars == 0 || len(response) <= budget.Chars || !s.req.prunable() {
		return response, false, nil
	}
	hasMedia := mediaKey().Match(response)
	return leaks.MapStrings(response, func(text string) (string, error) {
		if hasMedia && !strings.ContainsAny(strings.TrimSpace(text), " \n") { // encoded bytes
			return text, nil
		}
		return budget.Apply(text), nil
	})
}

var mediaKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"isImage":\s*true|"(mimeType|media_type|blob)":`)
})

// prunable is false for the file tools: an agent edits what it has read, so it needs all of it.
func (r *Request) prunable() bool {
	rest, isMCP := strings.CutPrefix(r.Tool, "mcp__")
	if !isMCP {
		return isShell(r.Tool) || r.Tool == "Grep" || r.Tool == "WebFetch"
	}
	server, tool, _ := strings.Cut(rest, "__")
	return !slices.ContainsFunc(services.DescribeMCP(server, tool, r.Input), func(a services.Action) bool { return a.Kind == facts.Read })
}
