package parse

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/schema"
)

// A YAML document holds one release: its keys are headings, or it is a Helm chart. It is
// turned into the lines that Markdown would have, with the line numbers of the YAML.

const chartChanges = "artifacthub.io/changes"

// parseYAML reads each document of a text.
func (p *parser) parseYAML(text string) (*Document, error) {
	var parts []part
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, Problem{Line: 1, Message: "it is cut off or is not valid YAML (" + err.Error() + ")"}
		}
		if root := document.Content[0]; root.Tag != "!!null" {
			part, err := p.yamlRelease(root)
			if err != nil {
				return nil, err
			}
			parts = append(parts, part)
		}
	}
	for _, part := range p.joinRepeated(parts) {
		if err := markdown.CheckLimits(part.lines); err != nil {
			return nil, err
		}
		if err := p.read(part); err != nil {
			return nil, err
		}
		p.doc.Releases = append(p.doc.Releases, part.release)
	}
	return p.finish(), nil
}

func (p *parser) yamlRelease(root *yaml.Node) (part, error) {
	stated, _ := schema.ParseVersion(cmp.Or(field(root, "version").Value, field(root, "release").Value))
	if changes := field(field(root, "annotations"), chartChanges); changes.Value != "" {
		p.doc.HasOnlyNewest = true
		if stated.IsZero() {
			return part{}, Problem{Line: root.Line, Message: "the chart has no version that can be read"}
		}
		lines, err := chartLines(changes)
		return part{&Release{Version: stated}, lines}, err
	}

	lines, err := p.keyedLines(root)
	if err != nil {
		return part{}, err
	}
	r := &Release{Version: cmp.Or(p.Release, stated, p.readFileRelease(nil).version)}
	date := field(root, "date")
	if strings.EqualFold(date.Value, "pending") || unreleasedMark.MatchString(date.Value) {
		r = &Release{Unreleased: true}
	} else if r.Version.IsZero() {
		p.warn(root.Line, noVersionWarning)
	}
	day := findDate(date.Value)
	day.text = cmp.Or(day.text, date.Value) // so that what is no date gives a warning
	p.setDate(r, day, date.Line)
	return part{r, lines}, nil
}

// pairs yields the keys and values of a mapping, and nothing for any other node.
func pairs(mapping *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		for i := 0; mapping.Kind == yaml.MappingNode && i+1 < len(mapping.Content); i += 2 {
			if !yield(mapping.Content[i], mapping.Content[i+1]) {
				return
			}
		}
	}
}

// field returns the value of the first of the keys that a mapping has, or an empty node.
func field(mapping *yaml.Node, keys ...string) *yaml.Node {
	for _, wanted := range keys {
		for key, value := range pairs(mapping) {
			if strings.EqualFold(key.Value, wanted) {
				return value
			}
		}
	}
	return &yaml.Node{}
}

// keysOfTheRelease say which release it is, and hold no notes.
var keysOfTheRelease = []string{"date", "version", "release", "title", "name"}

// keyedLines reads a document whose keys are headings: "bug fixes", "new_features".
func (p *parser) keyedLines(root *yaml.Node) ([]markdown.Line, error) {
	var (
		lines    []markdown.Line
		anyKnown bool
		unread   error
	)
	for key, value := range pairs(root) {
		title := strings.ReplaceAll(key.Value, "_", " ")
		if slices.Contains(keysOfTheRelease, strings.ToLower(title)) {
			continue
		}
		anyKnown = anyKnown || p.meaningOf(title).isKnown()
		notes, err := noteLines(value)
		unread = cmp.Or(unread, err)
		lines = append(append(lines, headingLine(title, key.Line)), notes...)
	}
	if !anyKnown {
		return nil, Problem{Line: root.Line, Message: `it is YAML, but not the notes of one release: ` +
			`it has no key such as "bug fixes", and is no chart with ` + chartChanges}
	}
	return lines, unread
}

func headingLine(title string, number int) markdown.Line {
	return markdown.Line{Text: title, Number: number, Kind: markdown.Heading, Level: 2}
}

// noteLines reads what stands under a key: a block of text, or a list.
func noteLines(value *yaml.Node) (lines []markdown.Line, err error) {
	if value.Kind == yaml.ScalarNode {
		return blockLines(value), nil
	}
	if value.Kind != yaml.SequenceNode {
		return nil, notANote(value.Line)
	}
	for _, item := range value.Content {
		text, area := textOf(item), field(item, "area", "component").Value
		if text.Kind != yaml.ScalarNode || len(area) > markdown.MaxHeadingBytes {
			return nil, notANote(item.Line)
		}
		lines = append(lines, itemLines(text, area)...)
	}
	return lines, nil
}

// textOf returns the text of a list's item, which is that text or has it in a field.
func textOf(item *yaml.Node) *yaml.Node {
	if item.Kind == yaml.ScalarNode {
		return item
	}
	return field(item, "change", "description", "note", "text")
}

func notANote(line int) Problem {
	return Problem{Line: line, Message: `this YAML is no note: expected text, or a list of texts or of items with a "change" or a "description"`}
}

// scalarLines returns the lines of a text as Markdown, numbered as in the file.
func scalarLines(scalar *yaml.Node) []markdown.Line {
	if scalar.Tag == "!!null" {
		return nil
	}
	lines := markdown.Split(scalar.Value, endsInAttribution).Lines
	for i := range lines {
		lines[i].Number = lineInFile(scalar, lines[i].Number)
	}
	return lines
}

// lineInFile returns where a line of a text stands. Only a literal block keeps its lines.
func lineInFile(scalar *yaml.Node, lineOfText int) int {
	if scalar.Style&yaml.LiteralStyle == 0 {
		return scalar.Line
	}
	return scalar.Line + lineOfText
}

// blockLines reads a block that is a Markdown list, or else has a note on each line.
// A line in lower case goes on with a sentence that is not finished.
func blockLines(block *yaml.Node) []markdown.Line {
	lines := scalarLines(block)
	if firstWritten(lines).Kind == markdown.Bullet {
		return lines
	}
	isOpen := false
	for i, l := range lines {
		isWrapped := isOpen && startsWith(l.Text, unicode.IsLower)
		if l.Kind == markdown.Text && l.Indent == 0 && !isWrapped {
			lines[i] = asBullet(l, "")
		} else {
			lines[i] = indented(l)
		}
		isOpen = l.Kind == markdown.Text && !strings.HasSuffix(l.Text, ".")
	}
	return lines
}

// itemLines reads the text of a list's item. It is one note, unless each of its lines opens a sentence.
func itemLines(text *yaml.Node, area string) []markdown.Line {
	lines := slices.DeleteFunc(scalarLines(text), func(l markdown.Line) bool { return !isWritten(l) })
	isOneNote := slices.ContainsFunc(lines, func(l markdown.Line) bool { return !startsWith(l.Text, unicode.IsUpper) })
	for i, l := range lines {
		if i > 0 && isOneNote {
			lines[i] = indented(l)
		} else {
			lines[i] = asBullet(l, area)
		}
	}
	return lines
}

func startsWith(text string, is func(rune) bool) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return is(first)
}

func asBullet(l markdown.Line, area string) markdown.Line {
	if area != "" {
		area += ": "
	}
	return markdown.Line{Text: "- " + area + l.Body(), Number: l.Number, Kind: markdown.Bullet}
}

func indented(l markdown.Line) markdown.Line {
	if isWritten(l) {
		l.Text, l.Indent = "  "+l.Text, l.Indent+2
	}
	return l
}

// chartLines reads Artifact Hub's annotation, which is YAML within YAML: a list
// of texts, or of items with a kind, a description and links.
func chartLines(annotation *yaml.Node) ([]markdown.Line, error) {
	var list yaml.Node
	err := yaml.Unmarshal([]byte(annotation.Value), &list)
	if err != nil || len(list.Content) == 0 || list.Content[0].Kind != yaml.SequenceNode {
		return nil, Problem{Line: annotation.Line, Message: chartChanges + " is not a valid YAML list"}
	}
	var lines []markdown.Line
	for _, item := range list.Content[0].Content {
		number, note := lineInFile(annotation, item.Line), markdown.Squeeze(textOf(item).Value)
		if note == "" {
			return nil, notANote(number)
		}
		for _, link := range field(item, "links").Content {
			if url := field(link, "url").Value; strings.Contains(url, "/pull/") {
				note += " (" + url + ")"
			}
		}
		lines = append(lines, headingLine(field(item, "kind").Value, number), asBullet(markdown.Line{Text: note, Number: number}, ""))
	}
	return lines, nil
}
