package secrets

import (
	"io"
	"regexp"
	"strings"
	"sync"

	"github.com/zricethezav/gitleaks/v8/config"
	"github.com/zricethezav/gitleaks/v8/detect"
	"github.com/zricethezav/gitleaks/v8/logging"
)

//go:generate go test -run TestRulesAreCurrent -update

// rule is one of gitleaks' default rules as plain data, which costs nothing at
// start-up, with what is known in advance about its matches.
type rule struct {
	id, keywords, regexp string
	group                int
	entropy              float64
	allowlists           []allowlist
	// Every match holds runLength bytes of runOf in a row.
	runOf     byteSet
	runLength int
	// assigned says that a match is a name and a value, not a single word.
	assigned bool
	// initial says that the keyword begins a token.
	initial bool
	// loose says that the regexp also matches identifiers.
	loose bool
}

type allowlist struct{ target, regexp, stopWords string }

const (
	// longestWord bounds the look for the end of a key, and longestLead for its start.
	longestWord = 16 << 10
	longestLead = 128
	// longestJoint is the most that gitleaks lets stand between a keyword and its value.
	longestJoint = 32
)

// gitleaks runs a rule on the words around its keyword, if they could match.
func (s *scan) gitleaks(n, at, keywordEnd int) {
	r := &gitleaksRules[n]
	if at < int(s.ruleDone[n]) || r.initial && !startsToken(s.text, at) {
		return
	}
	start, end := r.window(s.text, at, keywordEnd)
	if !r.assigned {
		s.ruleDone[n] = int32(min(end, at+longestWord/2))
	}
	if r.runOf.hasRun(s.text[start:end], r.runLength) {
		s.named = append(s.named, r.find(s.text, start, end)...)
	}
}

// window returns the part of text that holds any match around a keyword.
func (r *rule) window(text string, at, keywordEnd int) (start, end int) {
	if r.assigned {
		start = wordBytes.back(text, max(0, at-2*longestJoint), longestLead)
		end = wordBytes.skip(text, min(len(text), keywordEnd+2*longestJoint), 2*longestLead)
		return start, min(len(text), end+2) // the regexp wants to see what ends the value
	}
	if start = alnumBytes.back(text, at, 8); start < at && startsToken(text, at) {
		start = at // after \n, %3D or a colour code, which \b takes for a part of the word
	} else {
		start = wordBytes.back(text, at, longestLead)
	}
	return start, wordBytes.skip(text, keywordEnd, longestWord)
}

// find has gitleaks scan a window. Its columns are unreliable, so each secret is
// placed by searching for it.
func (r *rule) find(text string, start, end int) []Finding {
	var found []Finding
	for _, f := range r.detector().DetectString(text[start:end]) {
		start += strings.Index(text[start:end], f.Match)
		from := start + strings.LastIndex(f.Match, f.Secret)
		to := from + len(f.Secret)
		start = to
		if alnumBytes.has(byteAt(text, to)) { // a key longer than the rule knows
			to = keyBytes.skip(text, to, longestLead)
		}
		if !isSample(f.Secret) && (!r.loose || !wordy(f.Secret)) {
			found = append(found, Finding{r.id, from, to})
		}
	}
	return found
}

// detectors maps each *rule that has been needed to its *detect.Detector.
var detectors sync.Map

// silence keeps gitleaks, which can log secrets, off stderr.
var silence = sync.OnceFunc(func() { logging.Logger = logging.Logger.Output(io.Discard) })

// detector returns a gitleaks detector that has this rule alone. It leaves out
// the global allowlist, which passes any secret that contains "false".
func (r *rule) detector() *detect.Detector {
	if d, ok := detectors.Load(r); ok {
		return d.(*detect.Detector)
	}
	silence()
	built := config.Rule{RuleID: r.id, Regex: regexp.MustCompile(r.regexp), SecretGroup: r.group, Entropy: r.entropy}
	for _, a := range r.allowlists {
		// Not validated, since that builds an automaton of 1,400 stop words.
		built.Allowlists = append(built.Allowlists, &config.Allowlist{
			RegexTarget: a.target,
			Regexes:     []*regexp.Regexp{regexp.MustCompile(a.regexp)},
			StopWords:   strings.Fields(a.stopWords),
		})
	}
	d := detect.NewDetector(config.Config{Rules: map[string]config.Rule{r.id: built}})
	d.IgnoreGitleaksAllow = true
	detectors.Store(r, d)
	return d
}
