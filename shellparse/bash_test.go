package shellparse_test

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/checkrein/checkrein/shellparse"
)

// generator writes harmless scripts: all they do is call the recording stub x.
type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) word() string {
	var parts []string
	for range 1 + g.IntN(3) {
		parts = append(parts, g.pick("a", "b.c", `'p q'`, `"r  s"`, `\ `, `\$`, `""`, `$'\x41\t'`, "${v}", `"$v"`, "${w}", `"${w%.*}"`, "${w##*/}", "${e:-d f}",
			`"${e:+z}"`, "${v/a/b}", `"${list[@]}"`, "${list[1]}", "${#list[@]}", `"$@"`, "$1", `"$*"`, "{m,n}", "{1..2}", "*.txt", "?.txt", `"*"`,
			"$(echo $v)", `"$(printf '%s-' a "$v")"`, "`echo t`", `"$(dirname "$w")"`, "$(basename $w .c)", "${HOME}", "${v:1:3}", "${e}"))
	}
	word := strings.Join(parts, "")
	return g.pick(word, word, word, word, word, "~/"+word)
}

func (g generator) words() string {
	words := make([]string, 1+g.IntN(3))
	for i := range words {
		words[i] = g.word()
	}
	return strings.Join(words, " ")
}

func (g generator) statement(depth int) string {
	call := "x " + g.words()
	if depth == 0 {
		return call
	}
	inner := g.statement(depth - 1)
	return g.pick(call, "v="+g.pick("'1 2'", `"$w"`, "$v.", "''")+"; "+inner, "( v=sub; "+inner+" ); "+call, "for v in "+g.words()+"; do "+inner+"; done",
		"f() { local v=in; "+inner+"; }; f "+g.words()+"; "+call, "set -- "+g.words()+"; "+inner, "list=("+g.words()+"); "+inner,
		"env A=1 "+call, "eval 'x \"$v\"' b", `sh -c 'x "$@" "$0"' `+g.words(), "echo a b | xargs x")
}

func TestArgumentsMatchBash(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"x": "#!/bin/sh\nfor a; do printf '%s|' \"$a\"; done; echo\n", "a.txt": "", "bb.txt": ""} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	env := []string{"HOME=" + dir, "PATH=" + dir + ":" + os.Getenv("PATH"), "LC_ALL=C"}
	g := generator{rand.New(rand.NewPCG(1, 2))}
	for range 200 {
		text := "v='a b' w=/d/e.f.c e= list=(i 'j k'); set -- y 'z z'; " + g.statement(2)
		bash := exec.Command("bash", "-c", text)
		bash.Dir, bash.Env = dir, env
		out, err := bash.Output()
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		var predicted []string
		for _, cmd := range shellparse.Parse(t.Context(), text, shellparse.Options{Dir: dir, Env: env}).Commands {
			if cmd.Program() == "x" && !cmd.Unreachable {
				predicted = append(predicted, strings.Join(append(cmd.Args(), "\n"), "|"))
			}
		}
		// A command that runs twice with the same arguments is reported once.
		got, want := slices.Compact(slices.Sorted(slices.Values(predicted))), slices.Compact(slices.Sorted(strings.Lines(string(out))))
		if !slices.Equal(got, want) {
			t.Errorf("%s\npredicted %q\nbash gave %q", text, got, want)
		}
	}
}
