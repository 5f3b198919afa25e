package web

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/record"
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

func badge(word string) item {
	return item{Text: render.Safe(word), Class: "badge " + string(toneOf(word))}
}

// shortName is a project without its owner.
func shortName(project string) string {
	if project == schema.Kubernetes {
		return "Kubernetes"
	}
	return path.Base(project)
}

// ProjectParam is empty for Kubernetes alone. An address that left out any other
// project would change its meaning on the day that Kubernetes is loaded.
func (l links) ProjectParam() string {
	if l.Project == schema.Kubernetes {
		return ""
	}
	return l.Project
}

func (l links) Home() string               { return l.address("/", nil) }
func (l links) Questions() string          { return l.address("/q", nil) }
func (l links) Name(name string) string    { return l.address("/name/"+url.PathEscape(name), nil) }
func (l links) release(name string) string { return l.address("/release/"+url.PathEscape(name), nil) }
func (l links) change(pr string) string    { return l.address("/change/"+url.PathEscape(pr), nil) }
func (l links) kep(number string) string   { return l.address("/kep/"+url.PathEscape(number), nil) }

// Cluster shows one on a day, or for "" today.
func (links) Cluster(name, day string) string {
	return address("/fleet/"+url.PathEscape(name), with(nil, "on", day))
}

// HasMinor reports whether its notes are loaded.
func (l links) HasMinor(minor string) bool { return slices.Contains(l.minors, minor) }

// HasOtherProjects reports whether there is more than one to choose from.
func (l links) HasOtherProjects() bool { return len(l.projects) > 1 }

// Question takes names and values in turn.
func (l links) Question(name string, pairs ...string) string {
	if q, err := queries.Get(name); err == nil && q.IsAboutFleet() { // which spans projects, and may not run this one
		return address("/q/"+name, valuesOf(pairs...))
	}
	return l.address("/q/"+name, valuesOf(pairs...))
}

// Plan takes names and values in turn. An empty value is left out.
func (l links) Plan(pairs ...string) string {
	return l.address("/plan", givenValues(valuesOf(pairs...), nil))
}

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

func valuesOf(pairs ...string) url.Values {
	values := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		values.Add(pair[0], pair[1])
	}
	return values
}

// with returns a copy of values in which one name has another value, or none if that is empty.
func with(values url.Values, name, value string) url.Values {
	changed := without(values, name)
	if value != "" {
		changed.Set(name, value)
	}
	return changed
}

func without(values url.Values, names ...string) url.Values {
	rest := url.Values{}
	for name, list := range values {
		if !slices.Contains(names, name) {
			rest[name] = list
		}
	}
	return rest
}

// ForRow returns the links of the project that a row is about, as in an answer about all of them.
func (l links) ForRow(r record.Row) links {
	if project := r.Optional("project"); project != "" && project != l.Project {
		return links{Project: project, projects: l.projects, isForeign: slices.Contains(l.projects, project)}
	}
	return l
}

// Item shows one value, and links it if there is a page about it. Releases and
// addresses are known by their value, in any column; the rest by the column's name.
func (l links) Item(column, value string) item {
	it := item{Text: render.Safe(value)}
	switch column {
	case "pr", "prs", "labelled_prs":
		it.Text, it.Href = "#"+it.Text, l.change(value)
	case "project":
		if slices.Contains(l.projects, value) {
			it.Href = links{Project: value}.Home()
		}
	case "cluster":
		it.Href = l.Cluster(value, "")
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
		it.Href = l.Name(value)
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
			it.Href = l.Version(value)
		}
	}
	return it
}

// Items shows several values of a column.
func (l links) Items(column string, values []string) []item {
	return lists.Map(values, func(value string) item { return l.Item(column, value) })
}

// Column shows what some rows have in a column, each once.
func (l links) Column(rows record.Rows, column string) []item {
	return l.Items(column, rows.Distinct(column))
}

var looksLikeDate = lazyregexp.New(`^\d{4}-\d\d-\d\d$`)

var looksLikeRelease = lazyregexp.New(`^v\d+\.\d+\.\d+\S*$`)

// Version returns the page of a loaded release or minor, or nothing. Notes blame releases without their "v".
func (l links) Version(value string) string {
	release := "v" + strings.TrimPrefix(value, "v")
	switch {
	case !looksLikeRelease.MatchString(release):
		if l.HasMinor(value) {
			return l.Question("releases", "minor", value)
		}
	case slices.Contains(l.releases, release), l.isForeign && release == value:
		return l.release(release)
	}
	return ""
}

// Counted returns the regressions that a row of regression-counts counts, and nothing for any other row.
func (l links) Counted(r record.Row) string {
	switch {
	case !r.Has("regressions") || !r.Has("first_release") || !r.Has("sig"):
		return ""
	case r.Text("sig") != "":
		return l.Question("regressions", "confirmed", "true", "sig", r.Text("sig"))
	}
	return l.Question("regressions", "confirmed", "true", "from", r.Text("first_release"), "to", r.Text("last_release"))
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
	return l.Name(name)
}
