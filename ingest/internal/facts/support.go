package facts

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
)

// A cycle is a line of releases that is supported as one: a minor, or in some projects a major.
type cycle struct {
	Cycle              string `json:"cycle"`
	ReleasedOn         string `json:"released_on,omitempty"`
	EndOfActiveSupport string `json:"end_of_active_support,omitempty"`
	ActiveSupportEnded bool   `json:"active_support_ended"`
	EndOfLife          string `json:"end_of_life,omitempty"`
	LifeEnded          bool   `json:"life_ended"`
	NewestRelease      string `json:"newest_release,omitempty"`
	URL                string `json:"url,omitempty"`

	Vendor               string `json:"vendor,omitempty"`
	EndOfStandardSupport string `json:"end_of_standard_support,omitempty"` // if extended support follows, until EndOfLife
}

// A product is the front matter of a page of endoflife.date.
type product struct {
	Title     string
	Permalink string
	Releases  []yaml.Node
}

const expectedSupport = `a product page of endoflife.date, whose front matter has "releases:" with a releaseCycle and an eol for each`

var (
	frontMatterEnd = lazyregexp.New(`(?m)^---[ \t\r]*$`)
	pagePath       = lazyregexp.New(`^/[\w.-]+$`)
)

// readSupport reads the support dates of a project from its page of endoflife.date.
func readSupport(text string, opts Options) (r Reading, err error) {
	front := frontMatter(text)
	var page product
	if err := yaml.Unmarshal([]byte(front), &page); err != nil {
		return r, fmt.Errorf("expected %s, but it is cut off or is something else (%w)", expectedSupport, err)
	}
	if len(page.Releases) == 0 {
		return r, fmt.Errorf("expected %s, but it has none", expectedSupport)
	}
	vendor := page.vendor(opts.Project)
	if vendor == "" && page.isAboutAnother(opts.Project, front) {
		r.warn("it is about %.40q and does not name %s, so it is left out", page.Title, opts.Project)
		r.Others = len(page.Releases)
		return r, nil
	}

	for _, release := range page.Releases {
		c, err := readCycle(release, vendor)
		id := path.Join(vendor, c.Cycle)
		if err == nil && r.isHeld[id] {
			err = fmt.Errorf("%s is listed twice", c.Cycle)
		}
		if err != nil {
			r.warn("the release cycle on line %d is left out: %v", release.Line, err)
			continue
		}
		if pagePath.MatchString(page.Permalink) {
			c.URL = "https://endoflife.date" + page.Permalink
		}
		r.add(id, c)
	}
	if r.Facts == nil {
		return Reading{}, fmt.Errorf("none of its release cycles can be read: %s", r.Warnings[0])
	}
	return r, nil
}

// frontMatter returns the text up to the closing "---", so that its lines keep their numbers.
// Text with no closing "---" is taken to be the YAML alone, which may open with one.
func frontMatter(text string) string {
	fences := frontMatterEnd.FindAllStringIndex(text, 2)
	if len(fences) < 2 || !strings.HasPrefix(strings.TrimSpace(text), "---") {
		return text
	}
	return text[:fences[1][0]]
}

// vendor returns the project's vendor that the page is about, or "".
func (p product) vendor(project string) string {
	for _, vendor := range profile.Of(project).Vendors {
		if strings.EqualFold(p.Permalink, "/"+vendor.Page) {
			return vendor.Name
		}
	}
	return ""
}

// isAboutAnother keeps a folder of pages from giving etcd's dates to Kubernetes.
// A page that a user wrote, with no permalink, is taken at its word.
func (p product) isAboutAnother(project, frontMatter string) bool {
	name := path.Base(project)
	hasOurName := strings.EqualFold(p.Permalink, "/"+name) || strings.EqualFold(p.Title, name)
	ourRepository := regexp.MustCompile(`(?i)\b` + regexp.QuoteMeta(project) + `(?:[^\w-]|$)`)
	return p.Permalink != "" && !hasOurName && !ourRepository.MatchString(frontMatter)
}

var cycleName = lazyregexp.New(`^\d{1,4}(?:\.\d{1,3})?$`)

func readCycle(node yaml.Node, vendor string) (c cycle, err error) {
	// All are read as text: 1.20 is no number, and an end may be a date or a boolean.
	var written struct {
		Cycle       string `yaml:"releaseCycle"`
		ReleaseDate string `yaml:"releaseDate"`
		EOAS        string `yaml:"eoas"`
		EOL         string `yaml:"eol"`
		EOES        string `yaml:"eoes"`
		Latest      string `yaml:"latest"`
	}
	if err := node.Decode(&written); err != nil {
		return c, errors.New("expected a releaseCycle and its dates, each a single value")
	}
	if c.Cycle = strings.TrimPrefix(written.Cycle, "v"); !cycleName.MatchString(c.Cycle) {
		return c, fmt.Errorf("its releaseCycle %.40q is not a minor such as 1.28, or a major", written.Cycle)
	}
	if written.EOL == "" {
		return c, errors.New("it has no eol, which is a date, true or false")
	}
	if c.ReleasedOn, _, err = readDay(written.ReleaseDate); err != nil {
		return c, err
	}
	if c.EndOfActiveSupport, c.ActiveSupportEnded, err = readDay(written.EOAS); err != nil {
		return c, err
	}
	if c.EndOfLife, c.LifeEnded, err = readDay(written.EOL); err != nil {
		return c, err
	}
	if vendor == "" {
		c.NewestRelease, _ = canonicalVersion(written.Latest)
		return c, nil
	}

	// A vendor's eol ends only its standard support, and its latest is no release of the project.
	c.Vendor = vendor
	endOfExtension, _, err := readDay(written.EOES)
	if c.EndOfLife != "" && endOfExtension > c.EndOfLife {
		c.EndOfStandardSupport, c.EndOfLife = c.EndOfLife, endOfExtension
	}
	return c, err
}

// readDay reads a date; or true, for a day that is past and not known; or false, for one that is not yet set.
func readDay(written string) (day string, isPast bool, err error) {
	switch strings.ToLower(written) {
	case "true":
		return "", true, nil
	case "false", "":
		return "", false, nil
	}
	if t, err := time.Parse(time.DateOnly, written); err != nil || t.Year() == 0 { // Postgres has no year 0
		return "", false, fmt.Errorf("%.40q is not a date such as 2023-10-18, true or false", written)
	}
	return written, false, nil
}
