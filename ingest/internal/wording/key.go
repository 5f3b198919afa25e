package wording

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// key reduces lower-case text to what two notes must share for their wording
// to match: the letters and numbers, with the opening verb in no tense.
// "Kubeadm: Fixed the v1.2 gong." has the key "kubeadmfixthe1.2gong".
func key(text string) string {
	const (
		fewestWords  = 3 // "NONE" and "Bump etcd" say too little to match on
		openingWords = 4
	)
	words := strings.SplitN(text, " ", openingWords+1)
	if len(words) < fewestWords {
		return ""
	}
	// The verb may follow a prefix, as in "kubeadm: fixed". This goes backwards
	// because stemming a word drops its colon.
	for i := min(openingWords, len(words)) - 1; i >= 0; i-- {
		if i == 0 || strings.HasSuffix(words[i-1], ":") {
			words[i] = stem(words[i])
		}
	}
	return lettersAndNumbers(strings.Join(words, " "))
}

// lettersAndNumbers drops spaces, punctuation and the "v" of a version.
func lettersAndNumbers(text string) string {
	key := make([]byte, 0, len(text))
	startsWord := true
	for i, r := range text {
		switch {
		case isPunctuation(r):
			startsWord = true
			continue
		case startsWord && r == 'v' && startsWithDigit(text[i+1:]):
			continue
		case startsWord && startsWithDigit(text[i:]) && endsWithDigit(key):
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
	for len(word) > 2 {
		last := word[len(word)-1]
		isDoubled := last == word[len(word)-2] // "dropp", of "dropped"
		if !isDoubled && last != 's' {         // "address" has lost an s that "addressed" has not
			break
		}
		word = word[:len(word)-1]
	}
	return strings.TrimRight(word, "iy") // "apply" and "applied"
}

var irregularVerbs = map[string]string{"made": "make", "built": "build", "kept": "keep", "brought": "bring", "sent": "send"}

func isPunctuation(r rune) bool {
	return (r < 'a' || r > 'z') && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func startsWithDigit(text string) bool { return text != "" && isDigit(text[0]) }

func endsWithDigit(text []byte) bool { return len(text) > 0 && isDigit(text[len(text)-1]) }
