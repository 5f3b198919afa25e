package facts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

type osvAffected struct {
	Package  struct{ Name, Ecosystem string }
	Ranges   []osvRange
	Versions []string
	Specific struct {
		// The Go database puts here the releases that are no versions of the module.
		CustomRanges []osvRange `json:"custom_ranges"`
	} `json:"ecosystem_specific"`
}

type osvRange struct {
	Type   string
	Events []map[string]string // each has one key: introduced, fixed, last_affected or limit
}

// An affectedRange is a run of versions. An end that is empty is open.
type affectedRange struct {
	Module       string `json:"module"`
	Introduced   string `json:"introduced,omitempty"`
	Fixed        string `json:"fixed,omitempty"`
	LastAffected string `json:"last_affected,omitempty"`
	Below        string `json:"below,omitempty"` // where the module ends, with no fix
}

func (r affectedRange) isOpenEnded() bool { return r.Fixed == "" && r.LastAffected == "" }

func (r affectedRange) covers(version string) bool {
	return semver.Compare(r.Introduced, version) <= 0 &&
		(r.Fixed == "" || semver.Compare(version, r.Fixed) < 0) &&
		(r.LastAffected == "" || semver.Compare(version, r.LastAffected) <= 0)
}

// modules are the paths of a project's Go modules, in lower case.
type modules []string

func modulesOf(opts Options) modules {
	paths := modules{"github.com/" + opts.Project}
	if opts.Project == schema.Kubernetes {
		paths = append(paths, kubernetes.Module)
	}
	for _, path := range opts.Modules {
		paths = append(paths, strings.ToLower(path))
	}
	return paths
}

// has reports whether a package is one of the modules. A path with no major suffix stands for every major.
func (m modules) has(a osvAffected) bool {
	path := strings.ToLower(a.Package.Name)
	withoutSuffix, _ := splitMajor(path)
	isGo := a.Package.Ecosystem == "" || strings.EqualFold(a.Package.Ecosystem, "Go")
	return isGo && (slices.Contains(m, path) || slices.Contains(m, withoutSuffix))
}

// relativeOf returns the module of a record that lies at or below a given one, in any major, or "".
// etcd's server/v3 has etcd's versions, but many such modules have their own, so the user must say.
func relativeOf(given []string, packages []osvAffected) string {
	for _, path := range given {
		root, _ := splitMajor(strings.ToLower(path))
		for _, a := range packages {
			if strings.HasPrefix(strings.ToLower(a.Package.Name)+"/", root+"/") {
				return a.Package.Name
			}
		}
	}
	return ""
}

// splitMajor parts example.org/gong/v3 into example.org/gong and 3. With no suffix, the major is 0.
func splitMajor(path string) (prefix string, major int) {
	prefix, suffix, _ := module.SplitPathVersion(path)
	_, _ = fmt.Sscanf(suffix, "/v%d", &major) // without one, major stays 0
	return prefix, major
}

// affectedRanges returns the ranges that a record gives for the project's modules.
func affectedRanges(packages []osvAffected, ours modules) ([]affectedRange, error) {
	var all []affectedRange
	for _, a := range packages {
		if !ours.has(a) {
			continue
		}
		ranges, err := a.ranges()
		if err != nil {
			return nil, err
		}
		for _, r := range ranges {
			r.Module = a.Package.Name
			all = append(all, withinModule(r, packages))
		}
	}
	if len(all) == 0 {
		return nil, errors.New("it names no affected version, or only commits")
	}
	return all, nil
}

// withinModule closes the open ends of a range where its module's versions end. For etcd,
// records say that all of go.etcd.io/etcd is affected, and give the fixes under go.etcd.io/etcd/v3.
func withinModule(r affectedRange, packages []osvAffected) affectedRange {
	prefix, major := splitMajor(r.Module)
	nextMajor := 0
	if major > 0 {
		nextMajor = major + 1
		if first := fmt.Sprintf("v%d.0.0", major); r.Introduced == "" && r.covers(first) {
			r.Introduced = first
		}
	} else { // it may go on as v2.0.0+incompatible, up to a major that has a module of its own
		for _, other := range packages {
			otherPrefix, otherMajor := splitMajor(other.Package.Name)
			if otherPrefix == prefix && otherMajor > 0 && (nextMajor == 0 || otherMajor < nextMajor) {
				nextMajor = otherMajor
			}
		}
	}
	if end := fmt.Sprintf("v%d.0.0", nextMajor); r.isOpenEnded() && nextMajor > 0 && semver.Compare(r.Introduced, end) < 0 {
		r.Below = end
	}
	return r
}

func (a osvAffected) ranges() ([]affectedRange, error) {
	ranges, err := readRanges(a.Ranges)
	if err != nil {
		return nil, err
	}
	// These are free text, so that one which is no version spoils only them.
	if custom, err := readRanges(a.Specific.CustomRanges); err == nil && len(custom) > 0 {
		// Beside them, "all versions" only says that the module has none to name (ingress-nginx).
		ranges = slices.DeleteFunc(ranges, func(r affectedRange) bool { return r == affectedRange{} })
		ranges = append(ranges, custom...)
	}

	spans := ranges
	for _, written := range a.Versions {
		version, ok := canonicalVersion(written)
		if ok && !slices.ContainsFunc(spans, func(r affectedRange) bool { return r.covers(version) }) {
			ranges = append(ranges, affectedRange{Introduced: version, LastAffected: version})
		}
	}
	return ranges, nil
}

// The kinds of event, in the order that they take effect at one version. A limit
// is not among them: it only narrows a range, and is meant for branches in git.
var eventKinds = []string{"fixed", "introduced", "last_affected"}

type event struct{ kind, version string }

func readRanges(written []osvRange) (ranges []affectedRange, err error) {
	for _, w := range written {
		if w.Type == "GIT" {
			continue
		}
		events, err := sortedEvents(w)
		if err != nil {
			return nil, err
		}
		isAffected := false
		for _, e := range events {
			switch {
			case e.kind == "introduced" && !isAffected:
				ranges = append(ranges, affectedRange{Introduced: e.version})
			case e.kind == "fixed" && isAffected:
				ranges[len(ranges)-1].Fixed = e.version
			case e.kind == "last_affected" && isAffected:
				ranges[len(ranges)-1].LastAffected = e.version
			}
			isAffected = e.kind == "introduced"
		}
	}
	return ranges, nil
}

// sortedEvents returns the events of a range by version, in which order a record need not have them.
func sortedEvents(written osvRange) (events []event, err error) {
	for _, w := range written.Events {
		for _, kind := range eventKinds {
			if w[kind] == "" {
				continue
			}
			version, ok := canonicalVersion(w[kind])
			if kind == "introduced" && w[kind] == "0" { // from the beginning
				version, ok = "", true
			}
			if !ok {
				return nil, fmt.Errorf("%.40q is not a version", w[kind])
			}
			events = append(events, event{kind, version})
		}
	}
	slices.SortFunc(events, func(a, b event) int {
		return cmp.Or(semver.Compare(a.version, b.version), slices.Index(eventKinds, a.kind)-slices.Index(eventKinds, b.kind))
	})
	return events, nil
}

var (
	undottedStage = lazyregexp.New(`^([^-]+-(?:alpha|beta|rc))(\d)`)
	// No release has such a number, and the order of one would not fit its column.
	hugeNumber = lazyregexp.New(`^[^-]*\d{8}|-(?:alpha|beta|rc)\.\d{8}`)
)

// canonicalVersion spells a version as releases are stored: v1.0.0-rc.95 for 1.0.0-rc95.
func canonicalVersion(written string) (version string, ok bool) {
	version = semver.Canonical("v" + strings.TrimPrefix(strings.TrimSpace(written), "v"))
	version = undottedStage.ReplaceAllString(version, "$1.$2")
	if !semver.IsValid(version) || hugeNumber.MatchString(version) {
		return "", false
	}
	return version, true
}
