package plan

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
)

// careless renders Markdown as a ticket system that trusts its input would.
var careless = goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))

func asItem(markdown string) string {
	d := document{Plan: &Plan{PRURLs: map[int]string{7: "https://example.org/7"}}}
	return d.noteList([]Note{{PRs: []int{7}, Markdown: markdown}}, "", whole)
}

func TestNotes(t *testing.T) {
	const pr = " ([#7](https://example.org/7))"
	for _, test := range []struct{ name, markdown, want string }{
		{
			"the attribution gives way to the PR",
			"Removed `--steep`\nfor **good**. ([#7](https://example.org/7), [@al](https://example.org/al)) [SIG Node]",
			"- Removed `--steep` for **good**." + pr,
		},
		{"a PR is linked once", "Fixed in [#7](https://example.org/7) at last", "- Fixed in [#7](https://example.org/7) at last"},
		{"lists", "Gone:\n* a\n  1. b\n\nSo there.", "- Gone:" + pr + "\n  - a\n    1. b\n\n  So there."},
		{"code", "Run:\n~~~sh\n<a> ```\n~~~", "- Run:" + pr + "\n  ````\n  <a> ```\n  ````"},
		{"a fence that is not closed", "Run:\n```\nbrew", "- Run:" + pr + "\n  ```\n  brew\n  ```"},
		{"a heading", "## Tea", "- Tea" + pr},
		{"HTML", "logs <pod-name> <script>", "- logs &lt;pod-name> &lt;script>" + pr},
		{"a comment", "Tea\n\n<!-- Write a note.\n\n- Or none\n-->", "- Tea" + pr},
		{"underscores", "tea_pots_total, \\_not\\_ stressed", `- tea_pots_total, \_not\_ stressed` + pr},
		{"wildcards", "nodes/*/logs/*", `- nodes/\*/logs/\*` + pr},
		{"a link that is not to the web", "[a](javascript:b) [c](docs/d.md)", "- a c" + pr},
		{"an image", "![a](https://example.org/a.png)", "- [a](https://example.org/a.png)" + pr},
		{"a bare address", "see https://example.org/tea_pot.", `- see [https://example.org/tea_pot](https://example.org/tea_pot).` + pr},
		{"a login", "ask @al", "- ask @\u2060al" + pr},
		{"a login after a sign", "cc:@al,@bo al@example", "- cc:@\u2060al,@\u2060bo al@example" + pr},
		{"a terminal's escape", "a\x1b[2J&#27;", "- a\ufffd\\[2J\ufffd" + pr},
	} {
		if got := asItem(test.markdown); got != test.want {
			t.Errorf("%s: got\n%s\nwant\n%s", test.name, got, test.want)
		}
	}
}

// Whatever a note or a file's name holds, the document around it keeps its shape.
func TestTextCannotLeaveItsPlace(t *testing.T) {
	pieces := []string{
		"a", "b c", " ", "\n", "\n\n", "\r", "\t", "    ", "- ", "* ", "1. ", "# ", "> ", "---", "===", "|", "`", "``", "```", "~~~",
		"*", "**", "_", "[", "]", "(", ")", "!", `\`, "<", ">", "<b>", "<!--", "-->", "&lt;", "&#10;", "&#96;", ": ", "[a]: ",
		"](javascript:a)", "](https://example.org)", "https://example.org/", "<https://example.org/`>", `"`,
	}
	harmless := regexp.MustCompile(`</?(?:h2|p|ul|ol|li|pre|code|em|strong|blockquote|a|details|summary)>|<a href="https?://[^"]*">`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var hostile string
		for range 1 + random.IntN(12) {
			hostile += pieces[random.IntN(len(pieces))]
		}
		finding := Finding{Severity: breaks, File: hostile, Event: Event{Name: hostile, Kind: hostile, Evidence: "note"}, Text: hostile}
		d := document{Plan: &Plan{BeforeYouStart: []Finding{finding}}, told: map[string]bool{}}
		d.Steps = []Step{{Actions: []Note{{Text: hostile, Markdown: hostile}}}}
		cut := d.noteList([]Note{{Markdown: hostile + " so. " + hostile + strings.Repeat(" on", 15)}}, "", 1)
		source := []byte(asItem(hostile) + "\n" + cut + "\n" + strings.Replace(d.FindingList([]uses{{finding}}), "[ ] ", "", 1) + "\n\n## End\n")

		root := careless.Parser().Parse(text.NewReader(source))
		list := root.FirstChild()
		keepsShape := list.ChildCount() == 3 && list.NextSibling() == root.LastChild() && root.LastChild().Kind() == ast.KindHeading
		var page bytes.Buffer
		if err := careless.Renderer().Render(&page, source, root); err != nil {
			t.Fatal(err)
		}
		keepsShape = keepsShape && strings.Count(page.String(), "<h2>") == 1
		if !keepsShape || strings.Contains(harmless.ReplaceAllString(page.String(), ""), "<") {
			t.Fatalf("%q gives\n%s\n%s", hostile, source, &page)
		}
	}
}
