package web

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

func TestNoteHTML(t *testing.T) {
	for note, want := range map[string]string{
		"Run `a <b>` on <pod-name>":         "<p>Run <code>a &lt;b&gt;</code> on &lt;pod-name&gt;</p>",
		"<script>\nx()\n</script>":          "<p>&lt;script&gt;\nx()\n&lt;/script&gt;</p>",
		"- one\n- two":                      "<ul>\n<li>one</li>\n<li>two</li>\n</ul>",
		"# Title":                           "<h3>Title</h3>",
		"[docs](https://example.org/a?b&c)": `<p><a href="https://example.org/a?b&amp;c">docs</a></p>`,
		"See https://example.org/a.":        `<p>See <a href="https://example.org/a">https://example.org/a</a>.</p>`,
		"![chart](https://example.org/a)":   `<p><a href="https://example.org/a">chart</a></p>`,
		"[*a*](javascript:x) [b](/q)":       "<p><em>a</em> b</p>",
		"[a](//example.org) ![b](data:x)":   "<p>a b</p>",
		"<mailto:a@example.org> <ftp://a>":  "<p>mailto:a@example.org ftp://a</p>",
		"right\u202eto left":                "<p>right\ufffdto left</p>",
	} {
		if got, err := noteHTML(note); err != nil || strings.TrimSpace(string(got)) != want {
			t.Errorf("%q\n got %q, %v\nwant %q", note, got, err, want)
		}
	}
}

func TestAHugeNoteIsNotParsed(t *testing.T) {
	got, err := noteHTML("<b>" + strings.Repeat("[a](", maxNoteBytes))
	if err != nil || !strings.HasPrefix(string(got), "<pre>&lt;b&gt;[a](") {
		t.Errorf("got %.40q, %v", got, err)
	}
}

func TestAnyNoteGivesOnlyHarmlessTags(t *testing.T) {
	pieces := []string{
		"<", ">", "[", "]", "(", ")", "](", "![", "`", "```", "\n", "\n\n", " ", "    ", "\"", "*", "|", "|:-|", "- ", "> ", "[a]: ", "[a]", "\\",
		"<script>", "<!--", "javascript:x", "java&#x73;cript:x", "https://example.org/", "www.example.org", "a@example.org", "onload=",
	}
	harmless := regexp.MustCompile(`^</?(p|em|strong|del|code|pre|ul|ol|li|blockquote|h[3-6]|hr|br|a|table|thead|tbody|tr|th|td)` +
		`( href="https?://[^"]*"( title="[^"]*")?| class="language-[^"]*"| align="\w+"| start="\d+")?>$`)
	anyTag := regexp.MustCompile(`<[^>]*>?`)
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		var note strings.Builder
		for range 1 + random.IntN(14) {
			note.WriteString(pieces[random.IntN(len(pieces))])
		}
		html, err := noteHTML(note.String())
		for _, tag := range anyTag.FindAllString(string(html), -1) {
			if err != nil || !harmless.MatchString(tag) {
				t.Fatalf("%q gives %s, %v", &note, tag, err)
			}
		}
	}
}
