package distill

import (
	"fmt"
	"unicode/utf8"
)

// Report takes output of any length, and ends with either [Report.Text] or
// [Report.Discard].
type Report struct {
	limit     int
	distiller *distiller
	log       *keptLog
	chars     int
	shown     int // characters that the reader has seen already
}

// Report starts a report that is distilled even if it is within the budget,
// which must not be 0.
func (b Budget) Report() *Report {
	return &Report{limit: b.Chars, distiller: newDistiller(b.Chars), log: keep(b.Env)}
}

// Write never fails.
func (r *Report) Write(p []byte) (int, error) {
	r.add(p)
	return len(p), nil
}

func (r *Report) add(p []byte) {
	r.chars += utf8.RuneCount(p)
	r.distiller.write(p)
	r.log.write(p)
}

// Text returns the distilled output and, if any was pruned, the line that says
// how much and where all of it is kept.
func (r *Report) Text() string {
	where := r.log.close()
	notice := func(pruned int) string {
		return fmt.Sprintf("[checkrein pruned %d of %d characters; %s]\n", pruned, r.chars, where)
	}
	text := r.distiller.text(r.limit - r.shown - len(notice(r.chars)))
	pruned := r.chars - r.shown - utf8.RuneCountInString(text)
	if pruned <= 0 && r.chars <= r.limit {
		r.Discard()
		return text
	}
	return text + notice(pruned)
}

// Discard drops the output.
func (r *Report) Discard() { r.log.discard() }
