package wording

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// key reduces lower-case text to what two notes must share for their wording
// to match: the letters and numbers, with the opening verb in no tense.
func key(text string) string {
	words := strings.SplitN(text, " ", 5)
	if len(words) < 3 { // "NONE", "TBD"
		return ""
	}
	// The verb may follow a prefix, as in "kubeadm: fixed".
	for i := min(3, len(words)-1); i >= 0; i-- {
		if i == 0 || strings.HasSuffix(words[i-1], ":") {
			words[i] = stem(words[i])
		}
	}
	text = strings.Join(words, " ")

	key := make([]byte, 0, len(text))
	startsWord := true
	for i, r := range text {
		switch {
		case isPunctuation(r):
			startsWord = true
			continue
		case startsWord && r == 'v' && i+1 < len(text) && isDigit(text[i+1]):
			continue
		case startsWord && isDigit(text[i]) && len(key) > 0 && isDigit(key[len(key)-1]):
			key = append(key, '.') // 1.21.1 is not 1.2.11
		}
		key, startsWord = utf8.AppendRune(key, r), false
	}
	return string(key)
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

func isPunctuation(r rune) bool {
	return (r < 'a' || r > 'z') && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
