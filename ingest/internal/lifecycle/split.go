package lifecycle

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// maxWordLength is in bytes. Anything longer is a hash or an address, not a name.
const maxWordLength = 200

// maxSentenceWords bounds what a crafted note can cost, since the grammar looks back and forth within a sentence.
const maxSentenceWords = 250

// A splitter splits text into sentences of words.
type splitter struct {
	all       words // shared by the sentences
	start     int   // of the current sentence in all
	current   sentence
	sentences []sentence
}

// splitters saves their memory from one note to the next, which is a third of the time that reading takes.
var splitters = sync.Pool{New: func() any { return new(splitter) }}

// split splits a note's plain text into sentences.
// They are valid until the splitter is used again.
func (s *splitter) split(text string) []sentence {
	*s = splitter{all: s.all[:0], sentences: s.sentences[:0], current: sentence{opensLine: true}}
	for line := range strings.Lines(text) {
		rest := strings.TrimLeft(line, " \t")
		if item, ok := cutListMarker(rest); ok {
			s.endSentence(sentence{opensLine: true, isItem: true, indent: len(line) - len(rest)})
			rest = item
		} else if startsParagraph(rest) {
			s.endSentence(sentence{opensLine: true})
		}
		if strings.HasPrefix(rest, "[") {
			rest = strings.Replace(rest, "]", ":", 1) // "[kubeadm] Removed" is as "kubeadm: Removed"
		}
		s.addLine(rest)
	}
	s.endSentence(sentence{})

	if hasWord(s.sentences, func(w *word) bool { return w.noun == Metric }) {
		for _, sentence := range s.sentences {
			for i := range sentence.words {
				sentence.words[i].amongMetrics = true
			}
		}
	}
	return s.sentences
}

func (s *splitter) endSentence(next sentence) {
	if len(s.all) > s.start {
		s.current.words = s.all[s.start:len(s.all):len(s.all)]
		s.sentences = append(s.sentences, s.current)
	}
	s.start, s.current = len(s.all), next
}

// startsParagraph tells a new paragraph from the next line of a wrapped one.
// Authors leave out the full stop before a line such as "Deprecate --gong" or "The --gong flag is new".
func startsParagraph(line string) bool {
	first, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	isRenaming := rest != "" && arrowLength(rest) > 0 // "gong_count -> gongs"
	if first == "" || isRenaming {
		return true
	}
	role := vocabulary[strings.ToLower(first)].role
	return isCapitalized(first) && (role == verb || role == determiner)
}

// cutListMarker cuts "- " or "2. " from the start of a line.
func cutListMarker(line string) (rest string, found bool) {
	if rest, found := strings.CutPrefix(line, "- "); found {
		return rest, true
	}
	afterNumber := strings.TrimLeft(line, "0123456789")
	rest, found = strings.CutPrefix(afterNumber, ". ")
	return rest, found && afterNumber != line
}

var arrows = []string{"-->", "->", "=>", "→"}

func (s *splitter) addLine(line string) {
	for line != "" {
		if line[0] == ' ' {
			line = line[1:]
		} else if n := arrowLength(line); n > 0 {
			s.add("->")
			line = line[n:]
		} else if n := wordLength(line); n > 0 {
			s.addWord(line[:n])
			line = line[n:]
		} else {
			line = s.addPunctuation(line)
		}
	}
}

func arrowLength(text string) int {
	for _, arrow := range arrows {
		if text[0] == arrow[0] && strings.HasPrefix(text, arrow) {
			return len(arrow)
		}
	}
	return 0
}

// wordLength measures the word that opens text. A word keeps its inner dots,
// slashes and dashes, so that a path or an annotation is not taken for a component.
func wordLength(text string) int {
	for i, r := range text {
		switch {
		case r < utf8.RuneSelf && isLetterOrDigit(byte(r)):
		case r == '-' || r == '_' || r == '.' || r == '/' || r == '*':
		case r == ':' && strings.HasPrefix(text[i:], "://"):
		case r >= utf8.RuneSelf && unicode.IsLetter(r):
		default:
			return i
		}
	}
	return len(text)
}

func (s *splitter) addWord(text string) {
	if text[0] == '-' {
		text = flagSpelling(text)
	}
	trimmed := strings.TrimRight(text, ".")
	if strings.HasPrefix(trimmed, "--") {
		// "--pod/-p" and "--gong-size/gongSize" are two names for one thing.
		for name := range strings.SplitSeq(trimmed, "/") {
			if len(name) > 2 { // not the short form
				s.add(name)
			}
		}
	} else {
		s.add(trimmed)
	}
	isAbbreviation := trimmed == "e.g" || trimmed == "i.e" || trimmed == "vs"
	if trimmed != text && !isAbbreviation {
		s.endSentence(sentence{})
	}
}

// placeholderPattern is the <size> of --gong=<size>, which stands for any value.
var placeholderPattern = lazyregexp.New(`^<[\w -]{1,40}>`)

// addPunctuation takes the mark that opens line, and returns the rest. Quotes and most marks mean nothing here.
func (s *splitter) addPunctuation(line string) (rest string) {
	mark, size := utf8.DecodeRuneInString(line)
	rest = line[size:]
	// The dash in "<name>-gong.sock" or "--controllers=-gong-ringer" opens no flag.
	if strings.ContainsRune(")]}>=", mark) && len(rest) > 1 && rest[0] == '-' && isLower(rest[1]) {
		rest = rest[1:]
	}
	switch mark {
	case ',', ';', ':', '(', ')':
		s.add(line[:size])
	case '&':
		if strings.HasPrefix(rest, " ") {
			s.add("and")
		}
	case '=':
		if placeholder := placeholderPattern.FindString(rest); placeholder != "" {
			return rest[len(placeholder):]
		}
		if last := len(s.all) - 1; last >= s.start {
			s.all[last].value = "="
			if value := strings.TrimRight(rest[:wordLength(rest)], "."); value != "" {
				s.all[last].value = value
			}
		}
	case '\'', '’':
		if strings.HasPrefix(rest, "s ") { // "the kubelet's flag"
			return rest[1:]
		}
	}
	return rest
}

func (s *splitter) add(text string) {
	if text == "" || len(text) > maxWordLength {
		return
	}
	w := word{text: text, lower: strings.ToLower(text)}
	if text != "featureGates" { // which is a field
		w.meaning = lookUp(s.fromEnd(1), w.lower)
	}
	if w.role == unlisted {
		w.shape = shapeOf(text)
	}
	s.all = append(s.all, w)
	s.joinTwoWords()
	if len(s.all)-s.start == maxSentenceWords {
		s.endSentence(sentence{})
	}
}

// fromEnd returns the last word of the current sentence for 1, the one before it for 2, and so on.
func (s *splitter) fromEnd(n int) *word {
	current := s.all[s.start:]
	return current.at(len(current) - n)
}

// joinTwoWords makes one word of "feature gate", "admission plugin" or "API server".
func (s *splitter) joinTwoWords() {
	first, second := s.fromEnd(2), s.fromEnd(1)
	if first.role != noun && !slices.Contains(firstOfTwoWords, first.lower) {
		return
	}
	joined := first.lower + "-" + second.lower
	if m := lookUp(s.fromEnd(3), joined); m.role != unlisted {
		*first = word{text: joined, lower: joined, meaning: m}
		s.all = s.all[:len(s.all)-1]
		s.joinTwoWords() // "cloud controller manager"
	}
}

// firstOfTwoWords are those that are no nouns.
var firstOfTwoWords = []string{"admission", "command", "command-line", "cli", "kube", "cloud", "--feature-gates"}
