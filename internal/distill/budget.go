package distill

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/checkrein/checkrein/internal/environ"
)

// Budget limits the length of output. Longer output is distilled, and one more
// line says how much was pruned and where the whole text is kept.
type Budget struct {
	// Chars is the limit; 0 means none. The line about pruning counts towards
	// it, but is written even if it does not fit.
	Chars int
	// Env places the cache folder.
	Env environ.Env
}

// Apply returns text, distilled if it is over the budget.
func (b Budget) Apply(text string) string {
	if b.Chars <= 0 || len(text) <= b.Chars {
		return text
	}
	var out strings.Builder
	w := b.Collector(&out, b.Chars)
	_, _ = io.WriteString(w, text) // a strings.Builder does not fail
	_ = w.Close()
	return out.String()
}

// Writer applies the budget to a stream, in memory that does not grow with it.
// The first quarter of the budget goes straight to out, so that a running
// program shows signs of life. The rest comes on Close, which leaves out open.
func (b Budget) Writer(out io.Writer) io.WriteCloser {
	if b.Chars <= 0 {
		return unlimited{out}
	}
	return &writer{budget: b, out: out, threshold: b.Chars, live: b.Chars / 4}
}

// Collector is like [Budget.Writer], but writes nothing before Close and
// distills any output of more than threshold characters. Chars must be set.
func (b Budget) Collector(out io.Writer, threshold int) io.WriteCloser {
	return &writer{budget: b, out: out, threshold: threshold}
}

type unlimited struct{ io.Writer }

func (unlimited) Close() error { return nil }

type writer struct {
	budget    Budget
	out       io.Writer
	threshold int
	live      int    // bytes that may still go straight to out
	shown     []byte // what went straight to out
	held      []byte // what came after that, until the threshold is passed
	chars     int

	// These are set once the threshold is passed.
	distiller *distiller
	log       *keptLog
}

func (w *writer) Write(p []byte) (int, error) {
	w.chars += utf8.RuneCount(p)
	rest, err := w.show(p)
	if err != nil {
		return 0, err
	}
	if w.distiller == nil && w.chars > w.threshold {
		w.distiller, w.log = newDistiller(w.budget.Chars), keep(w.budget.Env)
		w.distiller.shown = bytes.Count(w.shown, []byte("\n"))
		w.prune(w.shown)
		w.prune(w.held)
		w.held = nil
	}
	if w.distiller == nil {
		w.held = append(w.held, rest...)
	} else {
		w.prune(rest)
	}
	return len(p), nil
}

// show passes on as much of p as may go live, and returns the rest.
func (w *writer) show(p []byte) (rest []byte, err error) {
	n := len(p)
	if n <= w.live {
		w.live -= n
	} else {
		n, w.live = bytes.LastIndexByte(p[:w.live], '\n')+1, 0
	}
	if n > 0 {
		w.shown = append(w.shown, p[:n]...)
		_, err = w.out.Write(p[:n])
	}
	return p[n:], err
}

func (w *writer) prune(p []byte) {
	w.distiller.write(p)
	w.log.write(p)
}

func (w *writer) Close() error {
	rest := w.held
	if w.distiller != nil {
		rest = []byte(w.distilled())
	}
	w.held, w.distiller = nil, nil
	if len(rest) == 0 {
		return nil
	}
	_, err := w.out.Write(rest)
	return err
}

func (w *writer) distilled() string {
	where := w.log.close()
	notice := func(pruned int) string {
		return fmt.Sprintf("[checkrein pruned %d of %d characters; %s]\n", pruned, w.chars, where)
	}
	text := ""
	if len(w.shown) > 0 && !bytes.HasSuffix(w.shown, []byte("\n")) {
		text = "\n"
	}
	shown := utf8.RuneCount(w.shown)
	text += w.distiller.text(w.budget.Chars - shown - len(text) - len(notice(w.chars)))
	return text + notice(max(0, w.chars-shown-utf8.RuneCountInString(text)))
}
