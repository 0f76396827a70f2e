package secrets

import "strings"

const (
	privateKeyRule = "private-key"
	// longestGap is the most text between two lines of a key: PEM headers,
	// quotes, indentation, line numbers or the file names that grep prints.
	longestGap = 200
)

// privateKey finds the lines of base64 after a private key's BEGIN marker, with
// or without an END. Each is a finding of its own, and the markers and all that
// parts the lines stay, so that a script, patch or program keeps its form.
func (s *scan) privateKey(at int) {
	labelStart := at + len("-----BEGIN")
	label, _, ok := strings.Cut(s.text[labelStart:min(len(s.text), labelStart+longestLead)], "-----")
	if !ok || at < s.privateEnd || !strings.Contains(strings.ToUpper(label), "PRIVATE KEY") {
		return
	}
	last, afterFullLine := labelStart+len(label)+len("-----"), false
	for i := last; i < min(len(s.text), last+longestGap) && !strings.HasPrefix(s.text[i:], "-----"); {
		if s.text[i] == '\\' { // an escaped newline
			i += 2
			continue
		}
		end := base64Bytes.skip(s.text, i, len(s.text))
		if end == i || s.text[i] == '+' && byteAt(s.text, i-1) == '\n' { // a diff's mark
			i++
			continue
		}
		if run := s.text[i:end]; isKeyLine(run, afterFullLine) {
			s.named = append(s.named, Finding{privateKeyRule, i, end})
			last, afterFullLine = end, len(run) >= 60
		} else if letterBytes.any(run) {
			afterFullLine = false
		}
		i = end
	}
	s.privateEnd = last
}

// isKeyLine reports whether a run of base64 is a line of a key. The last line is short.
func isKeyLine(run string, afterFullLine bool) bool {
	mixed := lowerBytes.any(run) && (upperBytes.any(run[1:]) || digitBytes.any(run))
	return len(run) >= 60 || mixed && len(run) >= 16 && !wordy(run) ||
		afterFullLine && len(run) >= 4 && (mixed || run[len(run)-1] == '=')
}
