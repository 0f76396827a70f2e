package secrets

import (
	"cmp"
	"slices"
	"strings"
)

// Prefix begins every placeholder.
const Prefix = "REDACTED_"

// Finding is one secret, the bytes from Start up to End of the scanned text.
type Finding struct {
	// Rule is the ID of the detector or pattern, or the name of the value.
	Rule       string
	Start, End int
}

// Placeholder returns the text that stands for the secret. It holds only ASCII
// letters, digits and underscores, which mean nothing to a shell or a regexp.
func (f Finding) Placeholder() string {
	return Prefix + strings.Map(func(r rune) rune {
		if r < 128 && alnumBytes.has(byte(r)) {
			return r
		}
		return '_'
	}, f.Rule)
}

// Replace returns text with the findings, sorted and disjoint as [Scanner.Scan]
// returns them, replaced by their placeholders.
func Replace(text string, findings []Finding) string {
	if len(findings) == 0 {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	copied := 0
	for _, f := range findings {
		out.WriteString(text[copied:f.Start])
		out.WriteString(f.Placeholder())
		copied = f.End
	}
	out.WriteString(text[copied:])
	return out.String()
}

// merge sorts findings and joins those that overlap. Of several that start
// together, the one listed first gives its name.
func merge(findings []Finding) []Finding {
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(a.Start, b.Start) })
	merged := findings[:0]
	for _, f := range findings {
		if last := len(merged) - 1; last >= 0 && f.Start < merged[last].End {
			merged[last].End = max(merged[last].End, f.End)
		} else {
			merged = append(merged, f)
		}
	}
	return merged
}
