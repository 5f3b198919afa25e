package inventory

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A lexer cuts a script into commands and words. It also takes systemd units and
// environment files, which quote and continue lines as a shell does, and it
// never fails, since a script may be a template or a few pasted lines.
type lexer struct {
	text
	at int

	commands      [][]text
	substitutions []text // what stands in $(...) or in backticks
	hereDocuments []text

	words      []text
	word       []text   // its pieces so far; an empty pair of quotes is one too
	delimiters []string // of the here-documents that start on the next line
}

var hereDocumentStart = lazyregexp.New(`^<<-?[ \t]*["'\\]?([A-Za-z_][\w-]*)["']?`)

func lex(t text) *lexer {
	l := &lexer{text: t}
	for l.at < len(l.s) {
		l.step()
	}
	l.endCommand()
	return l
}

// allWords returns the words of a variable's value, in which a line break ends nothing.
func allWords(t text) []text { return slices.Concat(lex(t).commands...) }

func (l *lexer) step() {
	rest := l.s[l.at:]
	switch c := rest[0]; {
	case c == '\n':
		l.endCommand()
		l.at++
		l.takeHereDocuments()
	case c == ' ' || c == '\t':
		l.endWord()
		l.at++
	case c == '#' && len(l.word) == 0, c == ';' && startsLine(l.s, l.at): // the second is systemd's
		l.at = endOfLine(l.s, l.at)
	case c == '\\':
		l.backslash()
	case c == '\'':
		l.singleQuoted()
	case c == '"':
		l.doubleQuoted()
	case (c == '`' || c == '^') && l.continuesLine(): // PowerShell's and cmd's way
		l.endWord()
		l.at = nextLine(l.s, l.at)
	case c == '`' || strings.HasPrefix(rest, "$("):
		l.substitution()
	case strings.HasPrefix(rest, "{{"):
		l.action()
	case strings.HasPrefix(rest, "=("), strings.HasPrefix(rest, "@("):
		l.array()
	case strings.HasPrefix(rest, "<<"):
		l.redirection()
	case strings.IndexByte(";|&()", c) >= 0:
		l.endCommand()
		l.at++
	default:
		l.takeWordPart()
	}
}

// takeWordPart takes one byte, and those after it that mean nothing to a shell.
func (l *lexer) takeWordPart() {
	rest := l.s[l.at+1:]
	if end := strings.IndexAny(rest, " \t\n\\'\"`^${=@<;|&()"); end >= 0 {
		rest = rest[:end]
	}
	l.take(1 + len(rest))
}

// continuesLine reports whether the next byte ends its line, and is no part of a fence or the start of x=`.
func (l *lexer) continuesLine() bool {
	return l.at > 0 && l.s[l.at-1] != '`' && l.s[l.at-1] != '=' && endsLine(l.s, l.at+1)
}

// take adds the next n bytes to the word.
func (l *lexer) take(n int) {
	l.word = append(l.word, l.slice(l.at, l.at+n))
	l.at += n
}

func (l *lexer) endWord() {
	if len(l.word) > 0 {
		l.words = append(l.words, join(l.word...))
	}
	l.word = l.word[:0]
}

func (l *lexer) endCommand() {
	l.endWord()
	if len(l.words) > 0 {
		l.commands = append(l.commands, l.words)
	}
	l.words = nil
}

// backslash continues a line, even if it is doubled, as in a here-document, or has spaces after it.
func (l *lexer) backslash() {
	switch after := strings.TrimPrefix(l.s[l.at+1:], `\`); {
	case endsLine(after, 0):
		l.at = nextLine(l.s, l.at)
	case isAlphanumeric(l.s[l.at+1]): // a Windows path
		l.take(1)
	default:
		l.at++
		l.take(1)
	}
}

func (l *lexer) singleQuoted() {
	length := strings.IndexByte(l.s[l.at+1:], '\'')
	followsLetter := l.at > 0 && isAlphanumeric(l.s[l.at-1])
	// As in Description=The node's agent.
	isApostrophe := length < 0 || followsLetter && strings.Contains(l.s[l.at:l.at+1+length], "\n")
	if isApostrophe {
		l.take(1)
		return
	}
	l.at++
	l.take(length)
	l.at++
}

func (l *lexer) doubleQuoted() {
	if !strings.Contains(l.s[l.at+1:], `"`) {
		l.take(1)
		return
	}
	l.take(0)
	inBackticks := false
	for l.at++; l.at < len(l.s); {
		switch rest := l.s[l.at:]; {
		case rest[0] == '"':
			l.at++
			return
		case rest[0] == '\\':
			l.backslash()
		case strings.HasPrefix(rest, "`\"") && !inBackticks: // PowerShell's \"
			l.at++
			l.take(1)
		case rest[0] == '`':
			inBackticks = !inBackticks
			l.take(1)
		case strings.HasPrefix(rest, "$("):
			l.substitution()
		default:
			l.takeWordPart()
		}
	}
}

// substitution keeps $(...) in the word, since in a container's args it is a variable.
func (l *lexer) substitution() {
	start, end := l.at+1, 0
	if l.s[l.at] == '`' {
		length := strings.IndexByte(l.s[start:], '`')
		if length <= 0 { // alone, or a fence around pasted lines
			l.at++
			return
		}
		end = start + length
	} else {
		start++
		end = closingParenthesis(l.s, start)
	}
	l.substitutions = append(l.substitutions, l.slice(start, end))
	l.take(min(end+1, len(l.s)) - l.at)
}

// action keeps a template's {{ bin_dir }} in one word.
func (l *lexer) action() {
	const longest = 500
	ahead := l.s[l.at:min(l.at+longest, len(l.s))]
	l.take(max(strings.Index(ahead, "}}"), 0) + len("}}"))
}

// array makes one word of args=(--a --b), or of PowerShell's @("--a", "--b"), to be cut again where the variable is used.
func (l *lexer) array() {
	start := l.at + len("=(")
	end := closingParenthesis(l.s, start)
	items := l.slice(start, end)
	if l.s[l.at] == '=' {
		l.take(1)
	} else {
		items.s = commaAfterQuote.Replace(items.s) // of the same length
	}
	l.word, l.at = append(l.word, items), min(end+1, len(l.s))
}

var commaAfterQuote = strings.NewReplacer(`",`, `" `, `',`, `' `)

// closingParenthesis returns the offset of the one that closes that before start, or else of the end.
func closingParenthesis(s string, start int) int {
	depth := 1
	for i := start; i < len(s); i++ {
		switch s[i] {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return len(s)
}

func (l *lexer) redirection() {
	l.endWord()
	m := hereDocumentStart.FindStringSubmatch(l.s[l.at:])
	if m == nil {
		l.at = len(l.s) - len(strings.TrimLeft(l.s[l.at:], "<"))
		return
	}
	l.delimiters = append(l.delimiters, m[1])
	l.at += len(m[0])
}

func (l *lexer) takeHereDocuments() {
	for _, delimiter := range l.delimiters {
		end := l.at
		for end < len(l.s) && strings.TrimSpace(l.s[end:endOfLine(l.s, end)]) != delimiter {
			end = nextLine(l.s, end)
		}
		l.hereDocuments = append(l.hereDocuments, l.slice(l.at, end))
		l.at = nextLine(l.s, end)
	}
	l.delimiters = nil
}
