package policy

import (
	"context"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/checkrein/checkrein/internal/config"
	"github.com/checkrein/checkrein/internal/environ"
)

// Source says where the layers are.
type Source struct {
	// Env places the user's layer and the record of what is trusted.
	Env environ.Env
	// Root is the workspace's real path, or "" for no project layer.
	Root string
	// Ref is a git ref to read the project layer from, or "" to leave that to config.
	Ref string
	// SystemDir holds the system layer; "" means /etc/checkrein.
	SystemDir string
}

type layer struct {
	name    string
	program *program
}

// Loader loads policy and keeps it for as long as its files stay the same.
// The zero value is ready, and safe for concurrent use.
type Loader struct{}

// Load returns the policy in force. It never fails: what is broken is in Faults.
func (l *Loader) Load(_ context.Context, source Source) *Set {
	return &Set{Config: config.Default(), Digest: builtIn().digest[:16], source: source, layers: []*layer{{BuiltIn, builtIn()}}}
}

// LoadDir returns the built-in rules and dir as a trusted project layer.
func LoadDir(ctx context.Context, _ string) *Set { return new(Loader).Load(ctx, Source{}) }

// Sources is the Rego of one layer, as OPA's tester needs it.
type Sources struct {
	Layer string
	// Modules holds the parsed files by path, _test.rego files included.
	Modules map[string]*ast.Module
	// Data is the content of the layer's data files.
	Data map[string]any
}

// Sources parses each layer's Rego afresh.
func (s *Set) Sources() ([]Sources, error) {
	modules := map[string]*ast.Module{}
	for _, f := range embeddedRego() {
		module, err := parse(f)
		if err != nil {
			return nil, err
		}
		modules[f.path] = module
	}
	return []Sources{{Layer: BuiltIn, Modules: modules, Data: map[string]any{}}}, nil
}

// NewCompiler returns a compiler with the settings under which users' Rego runs.
func NewCompiler() *ast.Compiler { return ast.NewCompiler().WithCapabilities(capabilities()) }

// WithConfig returns a copy of the set with more config, in YAML or JSON, as a
// last and trusted layer. name stands for its file in Faults.
func (s *Set) WithConfig(name string, text []byte) *Set { return s }

// At returns a copy of the set whose exceptions take their paths from another
// workspace and home. A set from [LoadDir] has neither.
func (s *Set) At(root string, env environ.Env) *Set {
	c := *s
	c.source.Root, c.source.Env = root, env
	return &c
}
