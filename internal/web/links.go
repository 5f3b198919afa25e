package web

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

// links makes the addresses of pages within one project.
type links struct {
	Project string

	projects         []string // that are loaded; a fleet may name others
	releases, minors []string // those that are loaded, lowest first
	isForeign        bool     // the page is about another project, so those two are unknown
}

// An item is a word on a page, which may be a link.
type item struct {
	Text, Href, Class string
}

func badge(word string) item { return item{Text: word, Class: "badge " + string(toneOf(word))} }

// ProjectName is the project without its owner.
func (l links) ProjectName() string {
	if l.Project == schema.Kubernetes {
		return "Kubernetes"
	}
	return path.Base(l.Project)
}

// ProjectParam is empty for Kubernetes alone. An address that left out any other
// project would change its meaning on the day that Kubernetes is loaded.
func (l links) ProjectParam() string {
	if l.Project == schema.Kubernetes {
		return ""
	}
	return l.Project
}

func (l links) Home() string      { return l.address("/", nil) }
func (l links) Questions() string { return l.address("/q", nil) }

// Question takes names and values in turn.
func (l links) Question(name string, pairs ...string) string {
	if q, err := queries.Get(name); err == nil && q.IsAboutFleet() { // which spans projects, and may not run this one
		return address("/q/"+name, valuesOf(pairs))
	}
	return l.address("/q/"+name, valuesOf(pairs))
}

// Plan takes names and values in turn.
func (l links) Plan(pairs ...string) string { return l.address("/plan", valuesOf(pairs)) }

func (l links) release(version string) string {
	return l.address("/release/"+url.PathEscape(version), nil)
}

func (l links) minor(minor string) string { return l.Question("releases", "minor", minor) }
func (l links) change(pr string) string   { return l.address("/change/"+url.PathEscape(pr), nil) }
func (l links) name(name string) string   { return l.address("/name/"+url.PathEscape(name), nil) }

// changeByText is for a note with no PR. Ids would be shorter, but change when a database is loaded anew.
func (l links) changeByText(text string) string {
	const enough = 200 // characters; queries/change.sql needs 100
	runes := []rune(text)
	return l.address("/change", url.Values{"text": {string(runes[:min(len(runes), enough)])}})
}

func (l links) address(path string, values url.Values) string {
	if project := l.ProjectParam(); project != "" {
		values = with(values, "project", project)
	}
	return address(path, values)
}

func address(path string, values url.Values) string {
	if len(values) == 0 {
		return path
	}
	return path + "?" + values.Encode()
}

func valuesOf(pairs []string) url.Values {
	values := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		values.Add(pair[0], pair[1])
	}
	return values
}

// with returns a copy of values in which one name has another value, or none if that is empty.
func with(values url.Values, name, value string) url.Values {
	changed := url.Values{}
	for other, list := range values {
		if other != name {
			changed[other] = list
		}
	}
	if value != "" {
		changed.Set(name, value)
	}
	return changed
}

// forRow returns the links of the project that a row is about, as in an answer about all of them.
func (l links) forRow(r record) links {
	if project := r.text("project"); project != "" && project != l.Project {
		return links{Project: project, projects: l.projects, isForeign: slices.Contains(l.projects, project)}
	}
	return l
}

// item shows one value, and links it if there is a page about it. Releases and
// addresses are known by their value, in any column; the rest by the column's name.
func (l links) item(column, value string) item {
	it := item{Text: render.Safe(value)}
	switch column {
	case "pr", "prs", "labelled_prs":
		it.Text, it.Href = "#"+it.Text, l.change(value)
	case "project":
		if slices.Contains(l.projects, value) {
			it.Href = links{Project: value}.Home()
		}
	case "cluster":
		it.Href = clusterAddress(value)
	case "id": // of a finding
		if strings.HasPrefix(value, "CVE-") || strings.HasPrefix(value, "GO-") {
			it.Href = l.Question("cves", "id", value)
		} else if isPR := strings.Trim(value, "0123456789") == ""; isPR {
			it.Text, it.Href = "#"+it.Text, l.change(value)
		}
	case "cve", "cves", "closes", "stays_open", "brings_in":
		it.Href = l.Question("cves", "id", value)
	case "login", "authors":
		it.Href = l.Question("author", "login", value)
	case "module":
		it.Href = l.Question("dependency", "module", value)
	case "names":
		it.Href = l.name(value)
	case "keps":
		it.Text, it.Href = "KEP-"+it.Text, l.kep(value)
	case "sig", "sigs":
		if value != "(none)" {
			it.Href = l.Question("sig-activity", "sig", value)
		}
	default:
		if isWebAddress(value) {
			it.Text, it.Href = strings.TrimPrefix(it.Text, "https://"), value
		} else if looksLikeDate.MatchString(value) {
			it.Class = "whole"
		} else if ofModuleOrGo := strings.HasSuffix(column, "_version"); !ofModuleOrGo {
			it.Href = l.version(value)
		}
	}
	return it
}

func (l links) items(column string, values []string) []item {
	items := make([]item, len(values))
	for i, value := range values {
		items[i] = l.item(column, value)
	}
	return items
}

var looksLikeDate = lazyregexp.New(`^\d{4}-\d\d-\d\d$`)

var looksLikeRelease = lazyregexp.New(`^v\d+\.\d+\.\d+\S*$`)

// version returns the page of a loaded release or minor, or nothing. Notes blame releases without their "v".
func (l links) version(value string) string {
	release := "v" + strings.TrimPrefix(value, "v")
	switch {
	case !looksLikeRelease.MatchString(release):
		if slices.Contains(l.minors, value) {
			return l.minor(value)
		}
	case slices.Contains(l.releases, release), l.isForeign && release == value:
		return l.release(release)
	}
	return ""
}

// counted returns the regressions that a row of regression-counts counts, and nothing for any other row.
func (l links) counted(r record) string {
	switch {
	case !r.has("regressions") || !r.has("first_release") || !r.has("sig"):
		return ""
	case r.text("sig") != "":
		return l.Question("regressions", "confirmed", "true", "sig", r.text("sig"))
	}
	return l.Question("regressions", "confirmed", "true", "from", r.text("first_release"), "to", r.text("last_release"))
}

// named returns the page about a name of this type.
func (l links) named(nameType, name string) string {
	switch nameType {
	case "cve":
		return l.Question("cves", "id", name)
	case "kep":
		return l.kep(strings.TrimPrefix(name, "KEP-"))
	case "component", "field", "value": // they have no life of their own to show
		return l.Question("search", "text", name)
	}
	return l.name(name)
}
