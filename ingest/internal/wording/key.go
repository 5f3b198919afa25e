package wording

import (
	"strings"
	"unicode"
)

// key reduces lower-case text to what two notes must share for their wording
// to match: the letters and numbers, with the opening verb in no tense.
func key(text string) string {
	words := strings.Fields(text)
	if len(words) < 3 { // "NONE", "TBD"
		return ""
	}
	// The verb may follow a prefix, as in "kubeadm: fixed".
	for i, word := range words[:min(3, len(words)-1)] {
		if strings.HasSuffix(word, ":") {
			words[i+1] = stem(words[i+1])
		}
	}
	words[0] = stem(words[0])

	var b strings.Builder
	b.Grow(len(text))
	afterNumber := false
	for _, word := range words {
		for _, part := range strings.FieldsFunc(word, isPunctuation) {
			if len(part) > 1 && part[0] == 'v' && isDigit(part[1]) {
				part = part[1:]
			}
			if afterNumber && isDigit(part[0]) {
				b.WriteByte('.') // 1.21.1 is not 1.2.11
			}
			b.WriteString(part)
			afterNumber = isDigit(part[len(part)-1])
		}
	}
	return b.String()
}

// stem maps the tenses of a verb to one string: "drops" and "dropped" to
// "drop", "update" and "updated" to "updat".
func stem(word string) string {
	word = strings.TrimFunc(word, isPunctuation)
	if regular, ok := irregularVerbs[word]; ok {
		word = regular
	}
	if len(word) < 3 || strings.ContainsFunc(word, unicode.IsDigit) {
		return word
	}
	for _, ending := range []string{"ing", "ed", "es", "e", "s"} {
		if rest, ok := strings.CutSuffix(word, ending); ok && len(rest) > 1 {
			word = rest
			break
		}
	}
	for len(word) > 2 && (word[len(word)-1] == word[len(word)-2] || word[len(word)-1] == 's') {
		word = word[:len(word)-1]
	}
	return strings.TrimRight(word, "iy")
}

var irregularVerbs = map[string]string{"made": "make", "built": "build", "kept": "keep", "brought": "bring", "sent": "send"}

func isPunctuation(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
