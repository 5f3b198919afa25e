package plan

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

var (
	markupEscapes = strings.NewReplacer(
		"&", "&amp;", "<", "&lt;",
		`\`, `\\`, "|", `\|`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "~", `\~`, "$", `\$`,
	)
	// innerUnderscore is one within a word, which is no markup, so that a_metric can be searched for.
	innerUnderscore = lazyregexp.New(`([[:alnum:]])\\_([[:alnum:]])`)
	// mention would notify a stranger, once the plan is pasted into an issue.
	mention = lazyregexp.New(`(^|[^[:alnum:]])@(\w)`)
	// blockStart is what would make a line a heading, a quote, a list or a rule.
	blockStart = lazyregexp.New(`^(?:[#>+=-]|\d+[.)](?: |$))`)
	webAddress = lazyregexp.New(`^(?i:https?)://\S+$`)
	backticks  = lazyregexp.New("`+")

	addressEscapes = strings.NewReplacer(
		"(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C", "|", "%7C", `"`, "%22", "`", "%60",
	)
	lineBreaks = strings.NewReplacer("\n", " ", "\t", " ")
)

func oneLine(s string) string { return lineBreaks.Replace(render.Safe(s)) }

// escape returns text as Markdown that shows it, on one line.
func escape(text string) string {
	const wordJoiner = "\u2060" // unseen, and no part of a login
	escaped := innerUnderscore.ReplaceAllString(markupEscapes.Replace(oneLine(text)), "${1}_$2")
	return mention.ReplaceAllString(escaped, "$1@"+wordJoiner+"$2")
}

// A block is Markdown that starts on a line of its own.
type block struct {
	markdown    string
	isParagraph bool
}

// paragraph makes a block of one line of Markdown.
func paragraph(line string) block {
	if start := strings.TrimSpace(blockStart.FindString(line)); start != "" {
		sign := len(start) - 1
		line = line[:sign] + `\` + line[sign:]
	}
	return block{markdown: line, isParagraph: true}
}

// code returns text as a code span.
func code(text string) string {
	text = strings.TrimSpace(oneLine(text))
	if text == "" {
		return " "
	}
	if !strings.Contains(text, "`") {
		return "`" + text + "`"
	}
	fence := fenceFor(text, 1)
	return fence + " " + text + " " + fence
}

func codeBlock(text string) string {
	fence := fenceFor(text, 3)
	return fence + "\n" + strings.TrimRight(render.Safe(text), "\n") + "\n" + fence
}

// fenceFor returns more backticks than text has in a row.
func fenceFor(text string, atLeast int) string {
	for _, run := range backticks.FindAllString(text, -1) {
		atLeast = max(atLeast, len(run)+1)
	}
	return strings.Repeat("`", atLeast)
}

// link returns a link to the web. For any other address it returns the label, which is Markdown.
func link(label, address string) string {
	if !webAddress.MatchString(address) || render.Safe(address) != address {
		return label
	}
	if strings.TrimSpace(label) == "" {
		label = escape(address)
	}
	return "[" + label + "](" + addressEscapes.Replace(address) + ")"
}

// listItem indents blocks under a marker such as "- ".
func listItem(marker string, blocks []block) string {
	var body strings.Builder
	for i, b := range blocks {
		switch {
		case i == 0:
		case b.isParagraph || !blocks[i-1].isParagraph:
			body.WriteString("\n\n")
		default: // a list or a fence may follow a paragraph at once, which keeps the outer list tight
			body.WriteString("\n")
		}
		body.WriteString(b.markdown)
	}
	lines := strings.Split(body.String(), "\n")
	for i := 1; i < len(lines); i++ {
		if lines[i] != "" {
			lines[i] = strings.Repeat(" ", len(marker)) + lines[i]
		}
	}
	return marker + strings.Join(lines, "\n")
}

func bullets(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "- " + strings.Join(items, "\n- ")
}

// join puts an empty line between pieces of Markdown, and leaves out the empty ones.
func join(pieces ...string) string { return strings.Join(nonEmpty(pieces...), "\n\n") }

// oneList makes one list of several.
func oneList(several ...string) string { return strings.Join(nonEmpty(several...), "\n") }

func joinBlocks(blocks []block) string {
	return join(lists.Map(blocks, func(b block) string { return b.markdown })...)
}

func nonEmpty(texts ...string) []string {
	return lists.Filter(texts, func(text string) bool { return text != "" })
}
