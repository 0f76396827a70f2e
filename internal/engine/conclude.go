package engine

import (
	"cmp"
	"slices"

	"github.com/checkrein/checkrein/internal/facts"
	"github.com/checkrein/checkrein/internal/policy"
)

// The engine's own findings. Each stands for a failure, which is never an allow.
const (
	RuleBrokenPolicy = "engine/broken-policy"
	RuleRewrite      = "engine/rewrite"
)

// Conclude turns what a policy found into a verdict, and fills in Verdict,
// Findings, Facts and Faults. The strictest finding wins. A broken layer might
// have objected, so what would pass asks, unless it only reads.
func Conclude(set *policy.Set, in *facts.Input, result policy.Result) Decision {
	d := Decision{Verdict: facts.Allow, Findings: slices.Clone(result.Findings), Facts: in}
	for _, fault := range slices.Concat(set.Faults, result.Faults) {
		if !slices.Contains(d.Faults, fault) {
			d.Faults = append(d.Faults, fault)
		}
	}
	if len(d.Faults) > 0 && !onlyReads(in) {
		d.Findings = append(d.Findings, facts.Finding{
			Rule: RuleBrokenPolicy, Verdict: facts.Ask,
			Message: "Part of the policy is broken, so the call cannot be cleared: " + d.Faults[0].Error(),
			Instead: "Tell the user, or repair that file. Reading files and `checkrein test` still work.",
		})
	}
	slices.SortStableFunc(d.Findings, func(a, b facts.Finding) int { return cmp.Compare(b.Verdict.Rank(), a.Verdict.Rank()) })
	if len(d.Findings) > 0 {
		d.Verdict = d.Findings[0].Verdict
	}
	return d
}

// Rules returns the IDs of the rules that objected, strictest first.
func (d *Decision) Rules() []string {
	var ids []string
	for _, finding := range d.Findings {
		if !slices.Contains(ids, finding.Rule) {
			ids = append(ids, finding.Rule)
		}
	}
	return ids
}
