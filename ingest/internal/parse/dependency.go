package parse

import (
	"cmp"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A Dependency is a difference in one Go module from a release's base.
type Dependency struct {
	Module   string
	Change   string // "added", "changed" or "removed"
	Old, New string // a version or a commit; empty where there is none
}

func isDependencyChange(title string) bool {
	return title == "Added" || title == "Changed" || title == "Removed"
}

var (
	hostedPath    = lazyregexp.New(`^[a-z0-9.-]+\.[a-z]+/`)
	moduleVersion = lazyregexp.New(`^(?:v\d+\.\d+\.\d+.*|[0-9a-f]{7,40})$`)
)

func (d Dependency) isGoModule() bool {
	return hostedPath.MatchString(d.Module) && moduleVersion.MatchString(cmp.Or(d.New, d.Old))
}

// readDependencies moves the dependency bullets of a section to r, and returns its other lines.
func (p *parser) readDependencies(r *Release, s section) []line {
	if !isDependencyChange(s.title) {
		return s.lines
	}
	// Keep a Changelog has the same headings, and its "config.yaml: supported" is a note.
	isSure := p.isKubernetes() || s.path.kind() == schema.KindDependency
	var rest []line
	for _, l := range s.lines {
		if d, ok := readDependency(l, strings.ToLower(s.title)); ok && (isSure || d.isGoModule()) {
			r.Dependencies = append(r.Dependencies, d)
			continue
		}
		if isSure && l.isBullet() && strings.Contains(l.Text, "→") {
			p.warn(l.Number, `this is not "module: old → new", so it is kept as a note and not as a dependency change`)
		}
		rest = append(rest, l)
	}
	return rest
}

func readDependency(l line, change string) (Dependency, bool) {
	module, versions, _ := strings.Cut(strings.ReplaceAll(l.Body(), "`", ""), ": ")
	isModulePath := strings.Contains(module, ".") && !strings.ContainsAny(module, " [")
	if !l.isBullet() || len(l.Text) > maxLinkBytes || !isModulePath {
		return Dependency{}, false
	}
	if link, n := readLink(versions); n > 0 && n == len(versions) {
		versions = link.label
	}
	d := Dependency{Module: module, Change: change}
	switch fields := strings.Fields(versions); {
	case len(fields) == 0 || !markdown.IsAlphanumeric(fields[0][0]):
		return d, false
	case change == "changed" && len(fields) == 3 && (fields[1] == "→" || fields[1] == "->"):
		d.Old, d.New = fields[0], fields[2]
	case change == "added" && len(fields) == 1:
		d.New = fields[0]
	case change == "removed" && len(fields) == 1:
		d.Old = fields[0]
	default:
		return d, false
	}
	return d, true
}
