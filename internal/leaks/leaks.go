// Package leaks finds the secrets in a tool's input and output. [Find] says
// what a call would do with each, and [MaskJSON] masks a response.
package leaks

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/checkrein/checkrein/internal/environ"
	"github.com/checkrein/checkrein/internal/facts"
	"github.com/checkrein/checkrein/internal/secretname"
	"github.com/checkrein/checkrein/secrets"
)

// Call is a tool call with what is known about it, not yet masked.
type Call struct {
	Tool     string
	Input    json.RawMessage
	Commands []facts.Command
	Effects  []facts.Effect
	// Ignored reports whether git ignores a path. Nil means that it ignores none.
	Ignored func(path string) bool
}

// Found holds the secrets of one call.
type Found struct {
	Secrets []facts.Secret

	input    json.RawMessage
	literals []literal
	in       []int
	at       []secrets.Finding
}

// Find returns the secrets in a call's input.
func Find(ctx context.Context, s *secrets.Scanner, call Call) (*Found, error) {
	all, err := literals(call.Input)
	if err != nil {
		return nil, err
	}
	f := &Found{input: call.Input, literals: all}
	for i, l := range all {
		found, err := l.scan(ctx, s)
		if err != nil {
			return nil, err
		}
		for _, at := range found {
			f.Secrets = append(f.Secrets, facts.Secret{ID: "s" + strconv.Itoa(len(f.at)), Rule: at.Rule, Field: l.field, Use: facts.UseText})
			f.in, f.at = append(f.in, i), append(f.at, at)
		}
	}
	return f, nil
}

// Mask masks the found values in any text derived from the input.
func (f *Found) Mask(text string) string {
	for i, at := range f.at {
		text = strings.ReplaceAll(text, f.literals[f.in[i]].text[at.Start:at.End], at.Placeholder())
	}
	return text
}

// Masked returns the input with every secret masked.
func (f *Found) Masked() json.RawMessage {
	doc, _, _ := rewrite(f.input, f.literals, func(i int) (string, error) { return f.Mask(f.literals[i].text), nil })
	return doc
}

// Replace returns the input with only these secrets replaced.
func (f *Found) Replace(ids []string) (json.RawMessage, error) {
	doc, _, err := rewrite(f.input, f.literals, func(i int) (string, error) {
		var chosen []secrets.Finding
		for n, at := range f.at {
			if f.in[n] == i && slices.Contains(ids, f.Secrets[n].ID) {
				chosen = append(chosen, at)
			}
		}
		return secrets.Replace(f.literals[i].text, chosen), nil
	})
	return doc, err
}

// Values returns the values of secret-named variables.
func Values(env environ.Env, _ string) []secrets.Value {
	var values []secrets.Value
	for _, entry := range env {
		if name, text, _ := strings.Cut(entry, "="); len(text) >= 8 && secretname.Is(name) {
			values = append(values, secrets.Value{Name: name, Text: text})
		}
	}
	return values
}
