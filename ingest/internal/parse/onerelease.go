package parse

import (
	"cmp"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A fileRelease is the release that a whole file is about, by its front matter or its name.
type fileRelease struct {
	product  string
	version  schema.Version
	date     writtenDate
	dateLine int
}

var (
	// YAML's `key: value` and TOML's `key = "value"`, at the top level
	frontMatterField = lazyregexp.New(`^(\w+)\s*[:=]\s*["']?([^"']*)`)
	fileNameEnding   = lazyregexp.New(`(?i)(?:[-_. ](?:release|notes|changelog|changes|draft))*(?:\.(?:md|markdown|mdx|txt))?$`)
	fileNameOpening  = opening(`(?i:(?:release|notes|changelog|changes)[-_. ]*)*`)
)

// readFileRelease looks for a version of three numbers. A file with two in its
// name, CHANGELOG-1.30.md, holds all the releases of a minor.
func (p *parser) readFileRelease(frontMatter []markdown.Line) (f fileRelease) {
	fields := map[string]string{}
	for _, l := range frontMatter {
		m := frontMatterField.FindStringSubmatch(l.Text)
		if m == nil {
			continue
		}
		key := strings.ToLower(m[1])
		fields[key] = strings.TrimSpace(m[2])
		if key == "date" {
			f.date, f.dateLine = findDate(m[2]), l.Number
		}
	}
	stated, _ := schema.ParseVersion(cmp.Or(fields["release"], fields["version"]))

	name := fileNameEnding.ReplaceAllString(p.Name, "")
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
	if title, ok := readReleaseTitle(fields["title"]); ok && !title.isShort {
		f.version = cmp.Or(f.version, title.version)
		if f.date.text == "" {
			f.date, f.dateLine = title.date, 1
		}
	}
	return f
}

// Body reads the text of one release, such as that of a GitHub release. The
// Document has that release and no other, even if the text is empty.
func Body(text string, version schema.Version, opts Options) (*Document, error) {
	p, file, err := newParser(text, opts)
	if err != nil {
		return nil, err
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
