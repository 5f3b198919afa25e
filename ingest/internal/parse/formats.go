package parse

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// otherFormats would give notes if they were read as Markdown, and wrong ones.
// A file is of one by its extension or by its text.
var otherFormats = []struct {
	name       string
	extensions []string
	isText     func(text string) bool
	advice     string
}{
	{"JSON", []string{".json", ".jsonl"}, isJSON, "other kinds of file have flags of their own, such as --labels"},
	{"XML", []string{".xml", ".atom", ".rss"}, opening(`\s*<(?:\?xml|feed |rss )`).MatchString, convertIt},
	{"AsciiDoc", []string{".adoc", ".asciidoc"}, isASCIIDoc, convertIt},
	{"a Debian changelog", nil, opening(`\s*[a-z][\w.+-]* \(\d\S*\) [\w -]+; urgency=`).MatchString, convertIt},
	{"an RPM spec", []string{".spec"}, nil, convertIt},
	{"Org or TeX", []string{".org", ".tex", ".texi"}, nil, convertIt},
	{"a table", []string{".csv", ".tsv"}, nil, convertIt},
	{"a file of settings", []string{".toml", ".ini", ".properties"}, nil, nameTheChangelog},
	{"a program", []string{".go", ".js", ".py", ".sh", ".ts"}, opening(`#!/`).MatchString, nameTheChangelog},
}

const (
	convertIt        = "convert it to Markdown first"
	nameTheChangelog = "name the project's changelog instead"
)

// checkFormat refuses a text that is neither Markdown, nor close to it, nor YAML.
func checkFormat(name, text string) error {
	for _, format := range otherFormats {
		if slices.Contains(format.extensions, extensionOf(name)) || format.isText != nil && format.isText(text) {
			return Problem{Line: 1, Message: "it is " + format.name + ", and a changelog must be Markdown or YAML; " + format.advice}
		}
	}
	return nil
}

func extensionOf(name string) string { return strings.ToLower(filepath.Ext(name)) }

func isJSON(text string) bool {
	text = strings.TrimSpace(text)
	return (strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")) && json.Valid([]byte(text))
}

var asciiDocHeading = lazyregexp.New(`(?m)^={2,4} \S.*\d\.\d`)

func isASCIIDoc(text string) bool {
	hasMarkdownHeading := strings.HasPrefix(text, "#") || strings.Contains(text, "\n#")
	return !hasMarkdownHeading && asciiDocHeading.MatchString(text)
}

var (
	// Above its first key, YAML has only comments and the mark of a document.
	yamlOpening = opening(`(?:(?:#.*|---)?\s*\n)*[A-Za-z][\w -]*:\s`)
	// Markdown can pass for YAML ("Fixes:" above a list), but has none of these.
	yamlOnly = lazyregexp.New(`(?m)^(?:[A-Za-z][\w -]*: *[|>][+-]?\s*$|apiVersion: |- area: )`)
)

// isYAML goes by the extension. Piped text has none, and must show what it is.
func isYAML(name, text string) bool {
	switch extensionOf(name) {
	case ".yaml", ".yml":
		return true
	case ".md", ".markdown", ".mdx":
		return false
	}
	start := text[:min(len(text), 4<<10)]
	hasFrontMatter := strings.HasPrefix(start, "---") && strings.Contains(start, "\n---")
	return !hasFrontMatter && yamlOpening.MatchString(start) && yamlOnly.MatchString(start)
}

var (
	extension = lazyregexp.New(`(?i)\.[a-z][a-z0-9]{0,8}$`)
	// What looks like an extension in "1.2.0.rc1" and "1.2.x".
	endOfVersion = whole(`(?i)\.(?:(?:alpha|beta|rc|pre|dev)\d*|x)`)
)

// withoutExtensions returns "v1.2.0" for "v1.2.0.yaml" and "v1.2.0.en.md".
func withoutExtensions(name string) string {
	for {
		found := extension.FindString(name)
		if found == "" || endOfVersion.MatchString(found) {
			return name
		}
		name = strings.TrimSuffix(name, found)
	}
}
