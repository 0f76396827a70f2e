package engine

import (
	"github.com/checkrein/checkrein/internal/facts"
	"github.com/checkrein/checkrein/internal/printable"
)

// maxText is how many characters of a command are kept for display.
const maxText = 200

// maskFacts masks every string that comes from the call. Texts are shortened
// afterwards, since half a secret is no longer recognised.
func maskFacts(in *facts.Input, mask func(string) string) {
	each := func(texts ...*string) {
		for _, text := range texts {
			*text = mask(*text)
		}
	}
	all := func(lists ...[]string) {
		for _, list := range lists {
			for i := range list {
				list[i] = mask(list[i])
			}
		}
	}
	// One command's text, which may be long, comes again with each of its effects.
	var whole, short string
	shorten := func(text string) string {
		if text != whole {
			whole, short = text, printable.Short(mask(text), maxText)
		}
		return short
	}
	for i := range in.Commands {
		c := &in.Commands[i]
		each(&c.Program, &c.Subcommand, &c.Cwd, &c.Script)
		all(c.Args, c.Flags, c.Operands, c.Via)
		c.Text = shorten(c.Text)
	}
	for i := range in.Effects {
		e := &in.Effects[i]
		each(&e.Path, &e.Target, &e.Loss.Summary)
		all(e.Loss.Items)
		e.Text = shorten(e.Text)
	}
}

// Excerpt returns the call's shell text, masked and split around a span. If
// the span is empty, or would cut a secret in two, all of it is in before.
func (d *Decision) Excerpt(span facts.Span) (before, piece, after string) {
	source, mask := text(d.first.input, commandField), d.first.found.Mask
	whole := text(d.Facts.Tool.Input, commandField)
	if span.Start < 0 || span.Start >= span.End || span.End > len(source) {
		return whole, "", ""
	}
	before, piece, after = mask(source[:span.Start]), mask(source[span.Start:span.End]), mask(source[span.End:])
	if before+piece+after != whole {
		return whole, "", ""
	}
	return before, piece, after
}
