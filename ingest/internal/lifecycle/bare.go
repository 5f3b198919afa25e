package lifecycle

import (
	"strings"
	"sync"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

var quotedWord = lazyregexp.New("[`\"']([a-z][a-z0-9]+)[`\"']")

// markBareNames finds the names that are spelled as any English word is: "kube-proxy's gong
// mode", and "the `gong` flag", which only the quotes in its Markdown tell from "the last flag".
func markBareNames(sentences []sentence, markdown string) {
	hasModes := hasWord(sentences, func(w *word) bool { return w.component == "kube-proxy" })
	quoted := sync.OnceValue(func() map[string]bool { return quotedWords(markdown) }) // few notes need it
	for _, s := range sentences {
		for i := range s.words {
			w := &s.words[i]
			if w.role != unlisted || w.shape != plain || w.text != w.lower {
				continue
			}
			if mode := modeAfter(s.words, i); hasModes && mode > 0 {
				w.shape = bareName
				for j := i + 1; j <= mode; j++ {
					s.words[j].meaning, s.words[j].shape = meaning{role: noun, noun: Value}, plain
				}
			} else if isBesideItsNoun(s.words, i) {
				w.shape = shapeIf(quoted()[w.text], bareName)
			}
		}
	}
}

// modeAfter returns the index of the last word of the "mode" or "proxy mode" after word i, or 0.
func modeAfter(ws words, i int) int {
	switch {
	case ws.are(i+1, "proxy", "mode"):
		return i + 2
	case ws.is(i+1, "mode", "proxy-mode") && !ws.is(i, "proxy"):
		return i + 1
	}
	return 0
}

// isBesideItsNoun reports whether word i stands where a name would. In "the gong flags", it only says which are meant.
func isBesideItsNoun(ws words, i int) bool {
	return ws.at(i-1).saysFlagOrGate() || (ws.at(i+1).saysFlagOrGate() && !strings.HasSuffix(ws.at(i+1).lower, "s"))
}

func quotedWords(markdown string) map[string]bool {
	words := map[string]bool{}
	for _, m := range quotedWord.FindAllStringSubmatch(markdown, -1) {
		words[m[1]] = true
	}
	return words
}
