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
	word       builder
	inWord     bool     // it is, after an empty pair of quotes too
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
	case c == '#' && !l.inWord, c == ';' && l.atLineStart(): // the second is systemd's
		l.at = endOfLine(l.s, l.at)
	case c == '\\':
		l.backslash()
	case c == '\'':
		l.singleQuoted()
	case c == '"':
		l.doubleQuoted()
	case (c == '`' || c == '^') && l.continuesLine(): // PowerShell's and cmd's way
		l.endWord()
		l.at = min(endOfLine(l.s, l.at)+1, len(l.s))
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

// takeWordPart takes one byte, and the letters and digits after it.
func (l *lexer) takeWordPart() {
	end := l.at + 1
	for end < len(l.s) && isAlphanumeric(l.s[end]) {
		end++
	}
	l.take(end - l.at)
}

// continuesLine reports whether the next byte ends its line, and is no part of a fence or the start of x=`.
func (l *lexer) continuesLine() bool {
	after := strings.TrimLeft(l.s[l.at+1:], " \t")
	return l.at > 0 && l.s[l.at-1] != '`' && l.s[l.at-1] != '=' && (after == "" || after[0] == '\n')
}

// take adds the next n bytes to the word.
func (l *lexer) take(n int) {
	l.word.add(l.slice(l.at, l.at+n))
	l.inWord = true
	l.at += n
}

func (l *lexer) endWord() {
	if l.inWord {
		l.words = append(l.words, l.word.text())
	}
	l.word, l.inWord = builder{}, false
}

func (l *lexer) endCommand() {
	l.endWord()
	if len(l.words) > 0 {
		l.commands = append(l.commands, l.words)
	}
	l.words = nil
}

func (l *lexer) atLineStart() bool {
	before := strings.TrimRight(l.s[:l.at], " \t")
	return before == "" || strings.HasSuffix(before, "\n")
}

// backslash continues a line, even if it is doubled, as in a here-document, or has spaces after it.
func (l *lexer) backslash() {
	after := strings.TrimLeft(strings.TrimPrefix(l.s[l.at+1:], `\`), " \t")
	switch {
	case after == "" || after[0] == '\n':
		l.at = min(len(l.s)-len(after)+1, len(l.s))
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
	l.inWord = true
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
	l.word.add(items)
	l.inWord, l.at = true, min(end+1, len(l.s))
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
		start, end := l.at, len(l.s)
		for l.at < len(l.s) {
			lineStart, lineEnd := l.at, endOfLine(l.s, l.at)
			l.at = min(lineEnd+1, len(l.s))
			if strings.TrimSpace(l.s[lineStart:lineEnd]) == delimiter {
				end = lineStart
				break
			}
		}
		l.hereDocuments = append(l.hereDocuments, l.slice(start, end))
	}
	l.delimiters = nil
}
