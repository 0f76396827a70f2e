package policy

import (
	"fmt"
	"strings"
	"testing"
)

func TestSlipsThatWouldSilenceARule(t *testing.T) {
	const head = "package rules.t.a\n"
	const effect = head + "deny contains e if {\nsome e in input.effects\n"
	for code, want := range map[string]string{
		effect + `e.kind == "delet"}`:                                 `:4: kind is never "delet"; did you mean "delete"?`,
		effect + `e.kind in {"write", "edit"}}`:                       `:4: kind is never "edit"; use one of: chmod, commit`,
		effect + `not e.zone in ["workspace", "tmp"]}`:                `:4: zone is never "tmp"`,
		effect + `"unsafed" != e.loss.state}`:                         `:4: state is never "unsafed"; did you mean "unsaved"?`,
		effect + `"credentials" in e.classes}`:                        `:4: classes is never "credentials"; did you mean "credential"?`,
		effect + "loss := e.loss\nloss.state == \"lost\"}":            `:5: state is never "lost"`,
		head + `deny if input.effects[_].kind == "Write"`:             `:2: kind is never "Write"; did you mean "write"?`,
		head + `deny if input.commands[_].program == 'make'`:          `:2: illegal token; text goes in straight double quotes`,
		"# METADATA\n# match: [a]\n" + head + "deny := true":          `:2: METADATA: match is not read here; indent it under "custom:"`,
		"# METADATA\n# custom:\n# instead: a\n" + head + "ask := 1":   `:3: METADATA: instead is not read here`,
		"# custom:\n#   match: [a]\n" + head + "deny := true":         `:1: this comment is not read; begin it with the line "# METADATA"`,
		"# Metadata\n# custom: {match: [a]}\n" + head + "ask := true": `:2: this comment is not read`,
	} {
		if faults := fmt.Sprint(setUp(t, user+"policies/a.rego", code).load().Faults); !strings.Contains(faults, "a.rego"+want) {
			t.Errorf("%s\ngot %s, want %s", code, faults, want)
		}
	}
}

func TestLookalikesOfSlipsLoad(t *testing.T) {
	const head = "package rules.t.a\n"
	for _, code := range []string{
		head + `deny if { some e in input.effects; e.kind in {"write", "move"}; "dotenv" in e.classes; e.target == "x" }`,
		head + `deny if input.tool.input.kind == "Pod"`,
		head + `deny if { some e in input.tool.input.effects; e.kind == "blur" }`,
		head + `deny if { some e in input.effects; x := input.tool.input; not x.kind == e.kind; x.kind == "Pod" }`,
		head + `deny if { some e in input.effects; some word in ["write", "other"]; e.kind == word }`,
		head + "deny if { some e in input.effects; e.kind == \"write\" }\nask if { some e in [{\"kind\": \"x\"}]; e.kind == \"x\" }",
		head + "# match: the words of a deploy\n# custom: our own tools come later\ndeny := false",
		"# # METADATA\n# # custom:\n" + head + "deny := false",
		"# METADATA\n#  description: |\n#    match: a\n#  custom:\n#   match: [a]\n" + head + "deny := false",
	} {
		if faults := setUp(t, user+"policies/a.rego", code).load().Faults; faults != nil {
			t.Errorf("%s\ngot %v", code, faults)
		}
	}
}

func TestExamplesOfEveryDefinitionAreKept(t *testing.T) {
	rules := setUp(t, user+"policies/a.rego", `# METADATA
# custom: {match: [a]}
package rules.t.a

# METADATA
# custom: {match: [b], not_match: [c]}
deny contains "b" if input.commands[_].program == "b"
`).load().Rules()
	if last := rules[len(rules)-1]; fmt.Sprint(last.Match, last.NotMatch) != "[a b] [c]" {
		t.Errorf("got %+v", last)
	}
}
