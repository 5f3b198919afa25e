package lifecycle

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

var (
	quoted = lazyregexp.New("`[^`\n]{1,200}`" + `|"[^"\s]{1,200}"|'[^'\s]{1,200}'|<code>[^<]{1,200}</code>`)
	// An address, a login, a flag and a tag are matched so that they are passed over.
	keyOrAddress = lazyregexp.New(`https?://\S+|</?code>|(?:-+|@)?[A-Za-z](?:[\w./-]*\w)?`)
	listIndex    = lazyregexp.New(`\[[\d*]*]`)
)

// keys returns the words of a note that may be keys of a configuration, annotations or functions,
// as they are written: any word in a code span or in quotes, and any other of several parts.
func keys(e *schema.Entry) (found []string) {
	add := func(text string, isKey func(word string) bool) {
		for _, word := range keyOrAddress.FindAllString(listIndex.ReplaceAllString(text, ""), -1) {
			if word[0] != '-' && !strings.ContainsAny(word, ":<@") && len(word) <= maxWordLength && isKey(word) {
				found = append(found, strings.TrimPrefix(word, "Values."))
			}
		}
	}
	for _, span := range quoted.FindAllString(e.Markdown, -1) {
		add(span, func(string) bool { return true })
	}
	add(e.Text, hasParts)
	// A topic's heading may be all that names its key.
	add(e.Section[strings.LastIndex(e.Section, " / ")+1:], func(word string) bool { return hasParts(word) || shapeOf(word) == lowerCamel })
	return found
}

// hasParts reports whether a word is spelled as gong-size, gong.size or gong_size is.
func hasParts(word string) bool {
	isAbbreviation := word == "e.g" || word == "i.e"
	isVersion := len(word) > 1 && word[0] == 'v' && isDigit(word[1])
	return strings.ContainsAny(word, "-._") && !isAbbreviation && !isVersion && (isLower(word[0]) || strings.ContainsAny(word, "._"))
}
