package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// An Advisory is one release's block about a CVE.
type Advisory struct {
	ID, Title, Description string
	Rating, Score, Vector  string   // empty where the block has none
	Affected, Fixed        []string // the lists, as written
	FixedIn                []schema.Version
}

var (
	advisoryHeading = lazyregexp.New(`(?i)^((?:CVE-\d{4}-\d{4,7}\b(?:[\s,/&]|and\b)*)+)[:\s-]*(.*)`)
	cveID           = lazyregexp.New(`CVE-\d+-\d+`)
	ratingLine      = lazyregexp.New(`(?i)^CVSS Rating:?\s*(none|low|medium|high|critical)?\s*(?:\((10(?:\.0)?|\d(?:\.\d)?)\))?\s*(CVSS:\S+)?`)
	listedVersion   = lazyregexp.New(`\d+\.\d+\.\d+(?:-(?:alpha|beta|rc)\.\d+)?`)
)

func isAdvisoryHeading(title string) bool { return advisoryHeading.MatchString(title) }

// readAdvisory reads the block that opens sections, once for each CVE that opens
// its heading. It returns how many sections the block takes, and the lines at
// its end that are notes instead.
func (p *parser) readAdvisory(sections []section) (advisories []Advisory, n int, rest []line) {
	m := advisoryHeading.FindStringSubmatch(sections[0].title)
	level := sections[0].path.last().level

	var lines []line
	for ; n < len(sections) && rest == nil; n++ {
		s := sections[n]
		if n > 0 {
			if !continuesAdvisory(s, level) {
				break
			}
			if followsRating := s.path.last().level == level && isRated(sections[n-1]); followsRating {
				break // the rating closes a block
			}
			lines = append(lines, titleLines(s)...)
		}
		ends := attributionEnds(s.lines)
		for i, l := range s.lines {
			if l.isBullet() && ends[i] > 0 {
				rest = s.lines[i:]
				break
			}
			lines = append(lines, l)
		}
	}
	a := Advisory{Title: m[2]}
	a.Description = p.text(sections[0].line, join(a.readFields(lines)))
	for _, a.ID = range cveID.FindAllString(strings.ToUpper(m[1]), -1) {
		advisories = append(advisories, a)
	}
	return advisories, n, rest
}

func isRated(s section) bool {
	return slices.ContainsFunc(s.lines, func(l line) bool { return strings.Contains(l.Text, "CVSS Rating") })
}

// continuesAdvisory reports whether s is part of a block whose heading has the
// given level. Some blocks have headings at their own level: "Am I vulnerable?".
func continuesAdvisory(s section, level int) bool {
	if len(s.path) == 0 || isAdvisoryHeading(s.title) {
		return false
	}
	h := s.path.last()
	isInside := h.title == s.title && h.level >= level
	_, isGenerators := kubernetes.GeneratorHeading(h.title)
	headsNotes := h.kind != "" || h.isUrgent() || isGenerators
	return isInside && !headsNotes
}

// readFields reads the lists and the rating, and returns the other lines.
func (a *Advisory) readFields(lines []line) (description []line) {
	var list *[]string // that bullets go to
	for _, l := range lines {
		text := oneLine(l.Body())
		label := strings.ToLower(strings.TrimSuffix(text, ":"))
		switch m := ratingLine.FindStringSubmatch(text); {
		case label == "affected versions":
			list = &a.Affected
		case label == "fixed versions":
			list = &a.Fixed
		case l.isBullet() && list != nil:
			*list = append(*list, text)
		case m != nil:
			a.Score, a.Vector = m[2], m[3]
			if m[1] != "" {
				a.Rating = strings.ToUpper(m[1][:1]) + strings.ToLower(m[1][1:])
			}
		default:
			description = append(description, l)
			if !l.isBlank() {
				list = nil
			}
		}
	}
	for _, name := range listedVersion.FindAllString(strings.Join(a.Fixed, " "), -1) {
		if v, err := schema.ParseVersion(name); err == nil {
			a.FixedIn = append(a.FixedIn, v)
		}
	}
	return description
}
