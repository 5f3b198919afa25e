package parse

import (
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
)

// A Dependency is a difference in one Go module from a release's base.
type Dependency struct {
	Module   string
	Change   string // "added", "changed" or "removed"
	Old, New string // a version or a commit; empty where there is none
}

// readDependencies moves the dependency bullets of a section to r, and returns its other lines.
func (p *parser) readDependencies(r *Release, s section) []line {
	if s.title != "Added" && s.title != "Changed" && s.title != "Removed" {
		return s.lines
	}
	var rest []line
	for _, l := range s.lines {
		if d, ok := readDependency(l, strings.ToLower(s.title)); ok {
			r.Dependencies = append(r.Dependencies, d)
			continue
		}
		if l.isBullet() && strings.Contains(l.Text, "→") {
			p.warn(l.Number, `this is not "module: old → new", so it is kept as a note and not as a dependency change`)
		}
		rest = append(rest, l)
	}
	return rest
}

func readDependency(l line, change string) (Dependency, bool) {
	module, versions, _ := strings.Cut(l.Body(), ": ")
	isModulePath := strings.Contains(module, ".") && !strings.ContainsAny(module, " `[")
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
