package render

import "github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"

// A Mark is how a terminal sets a value off. The zero Mark leaves it as it is.
type Mark struct {
	Color Color
	Link  string // an http or https address; any other is ignored
}

// A Color is the parameter of a terminal's "select graphic rendition".
type Color string

// The colours are of the basic eight, which a terminal's theme keeps readable.
const (
	Red    Color = "31"
	Yellow Color = "33"
	Bold   Color = "1"
	Faint  Color = "2"
)

// webAddress admits only printable ASCII, so that an address cannot end its escape sequence.
var webAddress = lazyregexp.New(`^https?://[!-~]+$`)

// escapes matches what paint adds. No other text has an escape character, since Safe replaces it.
var escapes = lazyregexp.New(`\x1b\[\d+m|\x1b]8;;[!-~]*\x1b\\`)

func (m Mark) paint(text string) string {
	if m.Color != "" {
		text = "\x1b[" + string(m.Color) + "m" + text + "\x1b[0m"
	}
	if m.Link != "" && webAddress.MatchString(m.Link) {
		text = "\x1b]8;;" + m.Link + "\x1b\\" + text + "\x1b]8;;\x1b\\"
	}
	return text
}
