package parse

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// An upgrade guide says what to do on the way to releases that a changelog may also
// describe. So it gives no release: it is one Release with no version, whose entries each name theirs.

// guideVersion is 1.2.0, v1.2, 1.2.x or 12.x, and after a "v" a major alone.
const guideVersion = `(?:v?\d+(?:\.(?:\d+|x)){1,2}(?:-(?:alpha|beta|rc)[.\d]*\d)?|v\d+)`

var (
	guideWord     = lazyregexp.New(`(?i)(?:^|[^a-z])(?:upgrad(?:e|es|ing)|migrat(?:ion|ions|ing))(?:$|[^a-z])`)
	breakingName  = whole(`(?i)breaking(?:[-_ ]?changes)?`)
	stepWord      = opening(`(?i)upgrad|migrat|from |to `)
	changelogWord = lazyregexp.New(`(?i)change ?log|release[-_ ]?notes|history|\bnews\b`)

	// "Upgrading to 1.2.0+", "From 1.1.x to 1.2.x", "Migrate Kettle v1 to v2", "To 2.0.0", "Pre 1.2.0", "Kettle 1.2 upgrade notes"
	guideHeading = lazyregexp.New(`(?i)^` +
		`(?P<verb>(?:upgrad|migrat|updat|mov)\w*(?: (?:guide|notes?))?:? )?` +
		`(?P<from>(?:from )?(?:pre[ -]|before )|(?P<subject>[a-z][\w -]*? )??(?:from \D{0,30})?(?:` + guideVersion + `\S* (?:\(.*\) )?)?(?:to|-+>|→|=>|-) )?` +
		`(?P<name>(?:[a-z][\w-]* ){0,3}?)(?:>= ?)?` +
		`(?P<version>` + guideVersion + `)` +
		`(?:$|[+:,]|\.? (?:[^a-z]|(?:upgrad|migrat|and|or|from|release|notes|changes|breaking)))`)
	versionRange = lazyregexp.New(`(?i)` + guideVersion + `[-_](?:to[-_])?(` + guideVersion + `)$`)
	lastVersion  = lazyregexp.New(`(?i)(?:^|[-_ ])(v?\d+(?:[._-]\d+){1,2}|v\d+)(?:$|[-_ ][a-z_ -]*$)`)
	wordOfName   = lazyregexp.New(`[a-z0-9]+`)
	hasNumbers   = lazyregexp.New(`\d\.[\dx]`)
)

// A guide is what a file's name and title say, by which it may be one.
type guide struct {
	name, title string
	ownWords    []string // that may stand beside a version of the project
}

func (p *parser) newGuide(file markdown.File) guide {
	g := guide{name: withoutExtensions(p.Name), title: frontMatterFields(file.FrontMatter)["title"].Text}
	isHeading := func(l markdown.Line) bool { return l.Kind == markdown.Heading }
	if i := slices.IndexFunc(file.Lines, isHeading); g.title == "" && i >= 0 && file.Lines[i].Level == 1 {
		g.title = oneLine(file.Lines[i].Body())
	}
	const commonWords = " the a version release chart helm"
	g.ownWords = wordOfName.FindAllString(strings.ToLower(p.Project+" "+g.title+commonWords), -1)
	return g
}

// isGuide goes by the file's name or title. A file that has no release of its own
// and no release heading is also one if its headings say "Upgrading to 1.2.0".
func (p *parser) isGuide(g guide, own fileRelease, lines []markdown.Line) bool {
	switch {
	case p.isKubernetes() || changelogWord.MatchString(g.name):
		return false
	case guideWord.MatchString(g.name) || breakingName.MatchString(g.name):
		return true
	case versionRange.MatchString(g.name) && !changelogWord.MatchString(g.title):
		return true
	case !own.version.IsZero():
		return guideWord.MatchString(g.title) && g.target(g.title) == own.version
	case guideWord.MatchString(g.title) && !changelogWord.MatchString(g.title):
		return true
	case !own.dotZero.IsZero() || !p.Release.IsZero():
		return false
	}
	releases, others := p.findCandidates(lines)
	hasVersion := func(c candidate) bool { return !c.version.IsZero() }
	isStep := func(c candidate) bool {
		title := undecorated(oneLine(c.Body()))
		return stepWord.MatchString(title) && !g.target(title).IsZero()
	}
	return !slices.ContainsFunc(releases, hasVersion) && slices.ContainsFunc(others, isStep)
}

// target returns the release that a heading leads to, or zero. "Migrating to Helm 3.1" names another product's.
func (g guide) target(title string) schema.Version {
	m := match(guideHeading, undecorated(title))
	isOthers := func(word string) bool { return !slices.Contains(g.ownWords, word) }
	words := wordOfName.FindAllString(strings.ToLower(m.group("subject")+" "+m.group("name")), -1)
	isOfHelm := slices.Contains(words, "helm") && !slices.Contains(words, "chart")
	if !m.ok() || slices.ContainsFunc(words, isOthers) || slices.Contains(words, "from") || isOfHelm {
		return schema.Version{}
	}
	return firstReleaseOf(m.group("version"))
}

// firstReleaseOf returns v1.2.0 for "1.2.x", and v2.0.0 for "v2".
func firstReleaseOf(version string) schema.Version {
	_, v, _ := SplitTag(strings.ReplaceAll(strings.ToLower(version), ".x", ".0"))
	return v
}

// release returns the one that the whole guide leads to, or zero.
func (g guide) release() schema.Version {
	if v := g.target(g.title); !v.IsZero() {
		return v
	}
	if m := versionRange.FindStringSubmatch(g.name); m != nil {
		return firstReleaseOf(m[1])
	}
	if m := lastVersion.FindStringSubmatch(g.name); m != nil && !strings.Contains(strings.ToLower(g.name), "from") {
		return firstReleaseOf(strings.NewReplacer("_", ".", "-", ".").Replace(m[1]))
	}
	return schema.Version{}
}

// parseGuide reads a guide. What stands under no release's heading belongs to the
// release of the whole guide, or else is general advice and has none.
func (p *parser) parseGuide(g guide, lines []markdown.Line) (*Document, error) {
	all := &Release{}
	p.readsGuide = true
	for _, part := range p.splitGuide(g, lines, cmp.Or(p.Release, g.release())) {
		version := part.release.Version
		part.release = &Release{} // so that a CVE block or a dependency stays a note
		if err := p.read(part); err != nil {
			return nil, err
		}
		for _, e := range part.release.Entries {
			if e.GuidesTo = version; !version.IsZero() {
				e.Marks = append(e.Marks, schema.MarkGuide)
				slices.Sort(e.Marks)
			}
			all.Entries = append(all.Entries, e)
		}
	}
	if !all.isEmpty() {
		p.doc.Releases = []*Release{all}
	}
	return p.finish(), nil
}

// splitGuide returns one part for each release, however many headings it has.
func (p *parser) splitGuide(g guide, lines []markdown.Line, whole schema.Version) []part {
	type step struct {
		version schema.Version
		level   uint8
	}
	var (
		open  = []step{{version: whole}}
		parts []part
		index = map[schema.Version]int{}
	)
	for _, s := range markdown.Sections(lines) {
		for len(open) > 1 && open[len(open)-1].level >= s.Heading.Level {
			open = open[:len(open)-1]
		}
		title, version := oneLine(s.Heading.Body()), open[len(open)-1].version
		// A guide to one release may cite older ones, and says nothing of a later major.
		if target := g.target(title); !target.IsZero() && (whole.IsZero() || target.Major() == whole.Major()) {
			open, version = append(open, step{target, s.Heading.Level}), target
			s.Heading.Text = "" // it names no section
		} else if version.IsZero() && hasNumbers.MatchString(title) && slices.ContainsFunc(s.Lines, isWritten) {
			p.warn(s.Heading.Number, `this heading names no release to upgrade to, so its notes get none; write it as "## Upgrading to 1.2.0"`)
		}
		i, seen := index[version]
		if !seen {
			i, index[version] = len(parts), len(parts)
			parts = append(parts, part{release: &Release{Version: version}})
		}
		parts[i].lines = append(append(parts[i].lines, s.Heading), s.Lines...)
	}
	if len(parts) == 1 && whole.IsZero() {
		p.warn(1, "this guide names no release to upgrade to, so its notes get none; if it is about one release, forget this source and load it with --release")
	}
	return parts
}
