package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/checkrein/checkrein/internal/policy"
)

const notice = "<!-- Written by `go generate ./...` from %s. Edit that instead. -->\n\n"

// cell makes text safe in a Markdown table.
func cell(text string) string {
	return strings.NewReplacer("|", `\|`, "<", "&lt;", "*", `\*`, "__", `\_\_`, "\n", " ").Replace(text)
}

func inputPage(root *schema) string {
	var page strings.Builder
	fmt.Fprintf(&page, notice, "internal/facts")
	page.WriteString("# The input of a rule\n\n" +
		"A rule reads the call from `input`. Every field is always present, and fields are only ever added.\n" +
		"Rules are type-checked against [input.schema.json](../policies/input.schema.json).\n" +
		"[Writing rules](policy.md) shows how to use them.\n\n## input\n\n")
	for queue, done := describe(&page, root), 0; done < len(queue); done++ {
		fmt.Fprintf(&page, "\n## %s\n\n", queue[done])
		for _, name := range describe(&page, root.Definitions[queue[done]]) {
			if !slices.Contains(queue, name) {
				queue = append(queue, name)
			}
		}
	}
	return page.String()
}

// describe writes a type's table, and returns the types that it links to.
func describe(page *strings.Builder, s *schema) (links []string) {
	fmt.Fprintf(page, "%s\n\n", cell(s.Description))
	if s.Enum != nil {
		page.WriteString("| Value | Meaning |\n|---|---|\n")
		for _, value := range s.Enum {
			fmt.Fprintf(page, "| `%s` | %s |\n", value, cell(s.Values[value]))
		}
		return nil
	}
	page.WriteString("| Field | Type | Meaning |\n|---|---|---|\n")
	for _, key := range s.Required {
		value, kind := s.Properties[key], ""
		if value.Items != nil {
			value, kind = value.Items, "list of "
		}
		if name, named := strings.CutPrefix(value.Ref, refPrefix); named {
			kind += fmt.Sprintf("[%s](#%s)", name, strings.ToLower(name))
			if !slices.Contains(links, name) {
				links = append(links, name)
			}
		}
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", key, kind+value.Type, cell(s.Properties[key].Description))
	}
	return links
}

func rulesPage() string {
	rules := policy.LoadDir(context.Background(), "").Rules()
	var page strings.Builder
	fmt.Fprintf(&page, notice, "each rule's METADATA")
	page.WriteString("# Built-in rules\n\n" +
		"`checkrein rules` lists these with your own. [Config](config.md) can change a rule's verdict or add an exception.\n" +
		"The tests run every example. One with a set-up is shown as a test case.\n\n" +
		"| Rule | Verdict | Why |\n|---|---|---|\n")
	for _, r := range rules {
		fmt.Fprintf(&page, "| [`%s`](#%s) | %s | %s |\n", r.ID, strings.ReplaceAll(r.ID, "/", ""), r.Answers(), cell(r.Description))
	}
	for _, r := range rules {
		fmt.Fprintf(&page, "\n## %s\n\n%s\n\n- Verdict: %s\n- Instead: %s\n- Source: [%s](../%[5]s)\n", r.ID, cell(r.Description), r.Answers(), cell(r.Instead), r.File)
		examples(&page, "Caught", r.Match)
		examples(&page, "Passes", r.NotMatch)
	}
	return page.String()
}

func examples(page *strings.Builder, title string, all []policy.Example) {
	fmt.Fprintf(page, "\n%s:\n\n```text\n", title)
	for _, example := range all {
		fmt.Fprintln(page, strings.TrimSpace(example.String()))
	}
	page.WriteString("```\n")
}
