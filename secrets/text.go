package secrets

import (
	"iter"
	"math"
	"strings"
)

// byteSet is a set of ASCII bytes, one bit each.
type byteSet [2]uint64

const (
	digitBits = 0x3ff << '0'
	upperBits = 0x3ffffff << ('A' - 64)
	lowerBits = 0x3ffffff << ('a' - 64)
	alphaBits = upperBits | lowerBits
	underBit  = 1 << ('_' - 64)
	tildeBit  = 1 << ('~' - 64)
	slashBit  = 1 << ('\\' - 64)
	quoteBits = 1<<'"' | 1<<'\''
	// printLow and printHigh hold every visible character but the quotes.
	printLow  = (1<<64 - 1<<'!') &^ quoteBits
	printHigh = (1<<63 - 1) &^ (1 << ('`' - 64))
	// fenceLow and fenceHigh hold the punctuation that ends a word in code and in a shell.
	fenceLow  = 1<<'$' | 1<<'&' | 1<<'(' | 1<<')' | 1<<',' | 1<<';' | 1<<'<' | 1<<'>'
	fenceHigh = 1<<('['-64) | 1<<(']'-64) | 1<<('{'-64) | 1<<('}'-64)
)

var (
	digitBytes  = byteSet{digitBits, 0}
	upperBytes  = byteSet{0, upperBits}
	lowerBytes  = byteSet{0, lowerBits}
	letterBytes = byteSet{0, alphaBits}
	alnumBytes  = byteSet{digitBits, alphaBits}
	hexBytes    = byteSet{digitBits, 0x3f << ('a' - 64)}
	blankBytes  = byteSet{1<<' ' | 1<<'\t', 0}
	nameBytes   = byteSet{digitBits, alphaBits | underBit}
	keyBytes    = byteSet{digitBits | 1<<'-', alphaBits | underBit}
	dottedBytes = byteSet{digitBits | 1<<'-' | 1<<'.', alphaBits | underBit}
	base64Bytes = byteSet{digitBits | 1<<'+' | 1<<'/' | 1<<'=', alphaBits}
	tokenBytes  = byteSet{digitBits | 1<<'+' | 1<<'/' | 1<<'=' | 1<<'-' | 1<<'.', alphaBits | underBit | tildeBit}
	// wordBytes can occur in a key that a vendor issued.
	wordBytes = byteSet{printLow &^ fenceLow, printHigh &^ fenceHigh}
	// bareBytes and quotedBytes can occur in a password without and with quotes.
	bareBytes   = byteSet{printLow &^ fenceLow, printHigh &^ (fenceHigh | slashBit | 1<<('|'-64))}
	quotedBytes = byteSet{printLow, printHigh &^ slashBit}
)

func (s byteSet) has(c byte) bool { return c < 128 && s[c>>6]>>(c&63)&1 != 0 }

// skip returns the end of the run of members that starts at i, of at most limit bytes.
func (s byteSet) skip(text string, i, limit int) int {
	for end := min(len(text), i+limit); i < end && s.has(text[i]); {
		i++
	}
	return i
}

// back returns the start of the run of members that ends at i, of at most limit bytes.
func (s byteSet) back(text string, i, limit int) int {
	for start := max(0, i-limit); i > start && s.has(text[i-1]); {
		i--
	}
	return i
}

func (s byteSet) all(text string) bool { return s.skip(text, 0, len(text)) == len(text) }

func (s byteSet) any(text string) bool { return s.hasRun(text, 1) }

// hasRun reports whether text holds length members in a row.
func (s byteSet) hasRun(text string, length int) bool {
	run := 0
	for i := 0; i < len(text) && run < length; i++ {
		if run++; !s.has(text[i]) {
			run = 0
		}
	}
	return run >= length
}

// byteAt returns text[i], or a newline beyond either end.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return '\n'
	}
	return text[i]
}

func isQuote(c byte) bool { return c == '"' || c == '\'' || c == '`' }

// startsToken reports whether a token can begin at i: after no letter or digit,
// except one that ends an escape such as \n, %3D or a colour code.
func startsToken(text string, i int) bool {
	if byteAt(text, i-3) == '%' && digitBytes.has(text[i-2]) && alnumBytes.has(text[i-1]) {
		return true
	}
	switch previous := byteAt(text, i-1); previous {
	case 'n', 'r', 't':
		return byteAt(text, i-2) == '\\'
	case 'm', 'K':
		codes := byteSet{digitBits | 1<<';', 0}
		return strings.HasSuffix(text[:codes.back(text, i-1, 20)], "\x1b[")
	default:
		return !alnumBytes.has(previous)
	}
}

// hasPrefixFold reports whether text begins, in either case, with a lower-case prefix.
func hasPrefixFold(text, prefix string) bool {
	if len(text) < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if c := text[i]; c != prefix[i] && (c|0x20 != prefix[i] || !upperBytes.has(c)) {
			return false
		}
	}
	return true
}

// containsAny reports whether text holds an entry of a list separated by spaces.
func containsAny(text, list string) bool {
	for entry := range strings.FieldsSeq(list) {
		if strings.Contains(text, entry) {
			return true
		}
	}
	return false
}

// occurrences yields each offset of part, which is not empty, in text.
func occurrences(text, part string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for from := 0; ; from += len(part) {
			i := strings.Index(text[from:], part)
			if from += i; i < 0 || !yield(from) {
				return
			}
		}
	}
}

// entropy returns the Shannon entropy of ASCII text, in bits for each byte.
func entropy(text string) float64 {
	var counts [128]int32
	for i := range len(text) {
		counts[text[i]&127]++
	}
	bits := 0.0
	for _, count := range counts {
		if count > 0 {
			share := float64(count) / float64(len(text))
			bits -= share * math.Log2(share)
		}
	}
	return bits
}
