package policy

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// program is the Rego of one layer.
type program struct {
	rules  []*rule
	index  index
	digest string
}

// finish sorts and indexes the rules.
func (p *program) finish() {
	slices.SortFunc(p.rules, func(a, b *rule) int { return strings.Compare(a.id, b.id) })
	p.index = newIndex(p.rules)
}

// file is one file of a layer.
type file struct {
	// name is relative to the layer; path is how messages name the file.
	name, path string
	data       []byte
}

func isTest(name string) bool { return strings.HasSuffix(strings.ToLower(name), "_test.rego") }

func parse(f file) (*ast.Module, error) {
	return ast.ParseModuleWithOpts(f.path, string(f.data), ast.ParserOptions{ProcessAnnotation: true, Capabilities: capabilities()})
}
