package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/checkrein/checkrein/internal/policy"
	"github.com/checkrein/checkrein/internal/printable"
	"github.com/checkrein/checkrein/internal/suggest"
)

const policyRefUsage = "read the project's policy from this git `REF`"

func rulesCommand() *cobra.Command {
	var asJSON bool
	var ref string
	cmd := &cobra.Command{
		Use:   "rules [ID]",
		Short: "List the rules in force here, or show one with its examples",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, ids []string) error {
			root, _ := projectRoot() // outside a project, the other layers still apply
			set := new(policy.Loader).Load(cmd.Context(), policy.Source{Env: os.Environ(), Root: root, Ref: ref})
			err := showRules(cmd.OutOrStdout(), set.Rules(), ids, asJSON)
			for _, note := range set.Notes {
				fmt.Fprintln(cmd.ErrOrStderr(), "note:", printable.Line(note))
			}
			if len(set.Faults) > 0 {
				return reportPolicyFaults(cmd.ErrOrStderr(), set.Faults)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON list")
	cmd.Flags().StringVar(&ref, "policy-ref", "", policyRefUsage)
	return cmd
}

func reportPolicyFaults(out io.Writer, faults []policy.Fault) error {
	for _, fault := range faults {
		fmt.Fprintln(out, "checkrein:", printable.Line(fault.Error()))
	}
	return exitError{status: 1}
}

func showRules(out io.Writer, rules []policy.Rule, ids []string, asJSON bool) error {
	if len(ids) > 0 {
		var known []string
		for _, r := range rules {
			known = append(known, r.ID)
		}
		if rules = slices.DeleteFunc(rules, func(r policy.Rule) bool { return r.ID != ids[0] }); len(rules) == 0 {
			return fmt.Errorf("unknown rule %q; %s", ids[0], suggest.Fix(ids[0], known, "`checkrein rules` lists the IDs"))
		}
	}
	if asJSON {
		return writeJSONLine(out, rules)
	}
	if len(ids) == 0 {
		return listRules(out, rules)
	}
	for _, r := range rules { // two layers can use one ID
		showRule(out, r)
	}
	return nil
}

func listRules(out io.Writer, rules []policy.Rule) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RULE\tVERDICT\tLAYER\tWHY")
	for _, r := range rules {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", printable.Line(r.ID), r.Answers(), r.Layer, printable.Line(r.Description))
	}
	return table.Flush()
}

func showRule(out io.Writer, r policy.Rule) {
	fmt.Fprintln(out, inkFor(out).bold(printable.Line(r.ID)))
	line := func(label, text string) {
		if text != "" {
			fmt.Fprintf(out, "  %-8s %s\n", label, printable.Line(text))
		}
	}
	line("verdict", r.Answers())
	line("why", r.Description)
	line("instead", r.Instead)
	line("source", fmt.Sprintf("%s:%d (%s)", r.File, r.Line, r.Layer))
	for _, example := range r.Match {
		line("catches", example.String())
	}
	for _, example := range r.NotMatch {
		line("passes", example.String())
	}
}
