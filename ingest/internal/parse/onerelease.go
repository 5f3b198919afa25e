package parse

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A fileRelease is the release that a whole file is about, by its front matter or its name.
type fileRelease struct {
	product  string
	version  schema.Version
	date     writtenDate
	dateLine int

	dotZero schema.Version // of the minor that a page is about by its title or name, if it is about no one release
}

var (
	// YAML's `key: value` and TOML's `key = "value"`, at the top level
	frontMatterField = lazyregexp.New(`^(\w+)\s*[:=]\s*["']?([^"']*)`)
	fileNameEnding   = lazyregexp.New(`(?i)(?:[-_. ](?:release|notes|changelog|changes|draft))*$`)
	fileNameMinor    = lazyregexp.New(`(?:^|[-_ v])(\d+\.\d+)$`)
	fileNameOpening  = opening(`(?i:(?:release|notes|changelog|changes)[-_. ]*)*`)
)

// readFileRelease looks for a version of three numbers. A file with two in its
// name, CHANGELOG-1.30.md, holds all the releases of a minor.
func (p *parser) readFileRelease(frontMatter []markdown.Line) (f fileRelease) {
	fields := frontMatterFields(frontMatter)
	f.date, f.dateLine = findDate(fields["date"].Text), fields["date"].Number
	stated, _ := schema.ParseVersion(cmp.Or(fields["release"].Text, fields["version"].Text))

	name := fileNameEnding.ReplaceAllString(withoutExtensions(p.Name), "")
	if m := tagParts.FindStringSubmatch(name); m != nil {
		f.version, _ = schema.ParseVersion(m[2])
		if !f.version.IsZero() {
			f.product = productName(fileNameOpening.ReplaceAllString(m[1], ""))
		}
	}
	if !stated.IsZero() && !f.version.IsZero() && stated != f.version {
		p.warn(1, "the front matter says %s and the file's name says %s; the name is taken", stated, f.version)
	}
	f.version = cmp.Or(f.version, stated)
	title, hasVersion := readReleaseTitle(fields["title"].Text)
	if hasVersion && !title.isShort {
		f.version = cmp.Or(f.version, title.version)
		if f.date.text == "" {
			f.date, f.dateLine = title.date, 1
		}
	}
	if isPage := len(fields) > 0; isPage && f.version.IsZero() {
		f.dotZero = dotZeroOfName(name)
		if hasVersion {
			f.dotZero = cmp.Or(f.dotZero, title.version)
		}
	}
	return f
}

// frontMatterFields returns each value, on its line, by its key in lower case.
func frontMatterFields(frontMatter []markdown.Line) map[string]markdown.Line {
	fields := map[string]markdown.Line{}
	for _, l := range frontMatter {
		if m := frontMatterField.FindStringSubmatch(l.Text); m != nil {
			fields[strings.ToLower(m[1])] = markdown.Line{Text: strings.TrimSpace(m[2]), Number: l.Number}
		}
	}
	return fields
}

// dotZeroOfName returns v1.2.0 for "notes-1.2", and zero for a name that ends in no minor.
func dotZeroOfName(name string) (dotZero schema.Version) {
	if m := fileNameMinor.FindStringSubmatch(name); m != nil {
		dotZero, _ = schema.ParseVersion(m[1] + ".0")
	}
	return dotZero
}

// cutTitleOfMinor blanks a title such as "Changelog of 1.2" that stands above the releases
// of that minor, and returns their .0. Without one, it returns zero.
func (p *parser) cutTitleOfMinor(lines []markdown.Line) schema.Version {
	candidates, rest := p.findCandidates(lines)
	if len(candidates) == 0 || len(rest) > 0 && rest[0].index < candidates[0].index {
		return schema.Version{}
	}
	title := candidates[0]
	isOfMinor := func(c candidate) bool { return !c.version.IsZero() && c.version.Minor() == title.version.Minor() }
	if !title.isShort || title.isDated() || !changelogWord.MatchString(title.Text) || !slices.ContainsFunc(candidates[1:], isOfMinor) {
		return schema.Version{}
	}
	lines[title.index].Text = ""
	return title.version
}

// opensWithDotZero reports whether what stands above the releases of a minor's page is about its .0.
func (f fileRelease) opensWithDotZero(preamble []markdown.Line, parts []part, hasNews bool) bool {
	if f.dotZero.IsZero() {
		return false
	}
	hasNotes := slices.ContainsFunc(preamble, isLooseNote)
	if len(parts) == 0 { // with no notes either, it only introduces other pages
		return hasNotes
	}
	hasTopics := slices.ContainsFunc(preamble, func(l markdown.Line) bool { return l.Kind == markdown.Heading && l.Level > 1 })
	showsItShipped := func(p part) bool {
		v := p.release.Version
		return v.Compare(f.dotZero) >= 0 && v.Minor() == f.dotZero.Minor()
	}
	return (hasNotes || hasTopics || hasNews) && slices.ContainsFunc(parts, showsItShipped)
}

// Body reads the text of one release, such as that of a GitHub release. The
// Document has that release and no other, even if the text is empty. A paragraph
// that is past the limits is left out, with a warning.
func Body(text string, version schema.Version, opts Options) (*Document, error) {
	p, err := newParser(text, opts)
	if err != nil {
		return nil, err
	}
	file := p.split(p.withPlainSpaces(text))
	p.isLenient = true
	for _, problem := range markdown.BlankPastLimits(file.Lines) {
		p.pastLimit(problem)
	}
	r := &Release{Version: version}
	candidates, _ := p.findCandidates(file.Lines)
	for _, c := range candidates {
		if c.version == version || c.alias == version {
			file.Lines[c.index].Text = "" // it names no section
			r.Yanked = r.Yanked || c.yanked
			p.cutDateLine(r, file.Lines[c.index+1:])
		}
	}
	p.doc.Releases = []*Release{r}
	if err := p.read(part{r, file.Lines}); err != nil {
		return nil, err
	}
	return p.finish(), nil
}
