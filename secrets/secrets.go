// Package secrets finds and masks secrets in strings and streams.
package secrets

import (
	"bytes"
	"context"
	"io"
	"regexp"
	"strings"
	"sync"

	"github.com/zricethezav/gitleaks/v8/detect"
)

// Options adds to the built-in detectors.
type Options struct {
	Patterns []Pattern
	Values   []Value
}

// Pattern is a user's own kind of secret.
type Pattern struct{ ID, Regexp string }

// Value is a known secret.
type Value struct{ Name, Text string }

// Scanner finds secrets.
type Scanner struct{ patterns map[string]*regexp.Regexp }

var detector = sync.OnceValues(detect.NewDetectorDefaultConfig)

// New returns a scanner.
func New(o Options) (*Scanner, error) {
	s := &Scanner{patterns: map[string]*regexp.Regexp{}}
	o.Patterns = append([]Pattern{{"sk-key", `\bsk-[A-Za-z0-9]{20,}`}}, o.Patterns...)
	for _, v := range o.Values {
		o.Patterns = append(o.Patterns, Pattern{v.Name, regexp.QuoteMeta(v.Text)})
	}
	for _, p := range o.Patterns {
		re, err := regexp.Compile(p.Regexp)
		if err != nil {
			return nil, err
		}
		s.patterns[p.ID] = re
	}
	return s, nil
}

// Scan returns the secrets in text.
func (s *Scanner) Scan(ctx context.Context, text string) ([]Finding, error) {
	d, err := detector()
	if err != nil {
		return nil, err
	}
	var found []Finding
	for id, re := range s.patterns {
		for _, at := range re.FindAllStringIndex(text, -1) {
			found = append(found, Finding{id, at[0], at[1]})
		}
	}
	for _, f := range d.DetectString(text) {
		at := strings.Index(text, f.Secret)
		found = append(found, Finding{f.RuleID, at, at + len(f.Secret)})
	}
	return merge(found), ctx.Err()
}

// Redact masks the secrets in text.
func (s *Scanner) Redact(ctx context.Context, text string) (string, error) {
	found, err := s.Scan(ctx, text)
	return Replace(text, found), err
}

// Writer masks a stream, a line at a time.
func (s *Scanner) Writer(w io.Writer) io.WriteCloser { return &writer{s: s, w: w} }

type writer struct {
	s    *Scanner
	w    io.Writer
	held bytes.Buffer
}

func (w *writer) Write(p []byte) (int, error) {
	w.held.Write(p)
	return len(p), w.emit(bytes.LastIndexByte(w.held.Bytes(), '\n') + 1)
}

func (w *writer) Close() error { return w.emit(w.held.Len()) }

func (w *writer) emit(n int) error {
	text, err := w.s.Redact(context.Background(), string(w.held.Next(n)))
	if err == nil {
		_, err = io.WriteString(w.w, text)
	}
	return err
}

func isAlnum(c byte) bool { return c|32 >= 'a' && c|32 <= 'z' || c >= '0' && c <= '9' }
