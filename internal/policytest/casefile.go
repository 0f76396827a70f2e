package policytest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/checkrein/checkrein/internal/files"
	"github.com/checkrein/checkrein/internal/policy"
)

const maxCaseFile = 4 << 20

// isCaseFile takes any YAML below tests/, and NAME_test.yaml anywhere.
func isCaseFile(name string) bool {
	name = strings.ToLower(name)
	ext := path.Ext(name)
	return (ext == ".yaml" || ext == ".yml") && (strings.HasPrefix(name, "tests/") || strings.HasSuffix(name, "_test"+ext))
}

// readCaseFiles adds the cases below dir. It follows no link out of dir, which
// may come from a cloned repository.
func (s *suite) readCaseFiles(dir string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !isCaseFile(name) {
			return err
		}
		file := filepath.Join(dir, name)
		var text []byte
		if _, err = root.Stat(name); err == nil {
			text, err = files.Read(file, maxCaseFile)
		}
		if err == nil {
			err = s.readCases(file, text)
		}
		if err != nil {
			s.faults = append(s.faults, explain(file, err)...)
		}
		return nil
	})
}

// readCases reads each document twice, since only a Decoder refuses unknown
// keys and only a Node knows its line.
func (s *suite) readCases(file string, text []byte) error {
	nodes, values := yaml.NewDecoder(bytes.NewReader(text)), strictDecoder(text)
	for {
		var document yaml.Node
		if err := nodes.Decode(&document); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		list := document.Content[0]
		if list.Kind != yaml.SequenceNode && list.Tag != "!!null" {
			return fmt.Errorf(`line %d: a case file is a list: start each case with "- "`, list.Line)
		}
		var cases []*testCase
		if err := values.Decode(&cases); err != nil {
			return err
		}
		for i, c := range cases {
			if c != nil {
				c.kind, c.place = KindCase, Place{file, list.Content[i].Line}
				s.add(c)
			}
		}
	}
}

// readExamples adds the examples in a rule's METADATA.
func (s *suite) readExamples(rule policy.Rule, kind Kind, examples []policy.Example) {
	for _, example := range examples {
		c := &testCase{Command: example.Command, kind: kind, place: Place{rule.File, rule.Line}, profile: rule.Profile}
		if example.Case != nil {
			if err := strictDecoder(example.Case).Decode(c); err != nil {
				for _, fault := range explain(rule.File, err) {
					s.fault(c.place, fmt.Errorf("an example under %s: %s", kind, fault.Message))
				}
				continue
			}
		}
		if c.Rule != "" || c.NotRule != "" {
			s.fault(c.place, errors.New("an example is about its own rule: leave out rule and not_rule"))
			continue
		}
		if kind == KindMatch {
			c.Rule = rule.ID
		} else {
			c.NotRule = rule.ID
		}
		s.add(c)
	}
}

func strictDecoder(text []byte) *yaml.Decoder {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	return decoder
}

// explain rewords the YAML library's errors, which speak of Go types.
func explain(file string, err error) []policy.Fault {
	messages := []string{strings.TrimPrefix(err.Error(), "yaml: ")}
	if mistyped, ok := errors.AsType[*yaml.TypeError](err); ok {
		messages = mistyped.Errors
	}
	placed := regexp.MustCompile(`(?s)^line (\d+): (.*)`)
	reword := strings.NewReplacer(
		"field ", "key ",
		"not found in type policytest.testCase", "is unknown; a case takes "+keys[testCase](),
		"not found in type policytest.gitState", "is unknown; git takes "+keys[gitState](),
		"cannot unmarshal !!", "found ",
		" into string", " where text belongs; try quoting it",
		" into facts.Verdict", " where one decision belongs",
		" into bool", " where true or false belongs",
		" into []string", " where a list belongs",
		" into map[string]string", " where a mapping of paths to content belongs",
		" into map[string]interface {}", " where a mapping belongs",
		" into policytest.gitState", " where a mapping belongs",
		" into policytest.testCase", " where a case belongs, such as {command: ls, expect: allow}",
	)
	faults := make([]policy.Fault, len(messages))
	for i, message := range messages {
		line := 0
		if parts := placed.FindStringSubmatch(message); parts != nil {
			line, _ = strconv.Atoi(parts[1])
			message = parts[2]
		}
		faults[i] = policy.Fault{File: file, Line: line, Message: reword.Replace(message)}
	}
	return faults
}

func keys[T any]() string {
	var names []string
	for field := range reflect.TypeFor[T]().Fields() {
		if field.IsExported() {
			names = append(names, field.Tag.Get("yaml"))
		}
	}
	return strings.Join(names, ", ")
}
