package facts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/changelogdb/changelogdb/ingest/internal/advisory"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

type osvAffected struct {
	Package  struct{ Name, Ecosystem, PURL string }
	Severity []osvSeverity
	Ranges   []osvRange
	Versions []string
	Specific struct {
		// The Go database puts here the releases that are no versions of the module.
		CustomRanges []osvRange `json:"custom_ranges"`
	} `json:"ecosystem_specific"`
}

type osvRange struct {
	Type, Repo string
	Events     []map[string]string // each has one key: introduced, fixed, last_affected or limit
}

// affectedRanges returns the ranges that a record gives for one of its packages.
// If it gives none that can be read, there is one that says why.
func affectedRanges(record osvRecord, a osvAffected, tie advisory.Tie) []advisory.Range {
	ranges, err := a.ranges()
	if err != nil {
		return []advisory.Range{{Tie: tie, Unreadable: err.Error()}}
	}
	if len(ranges) == 0 {
		hasFix := slices.ContainsFunc(a.Ranges, func(r osvRange) bool { return len(r.all("fixed")) > 0 })
		return []advisory.Range{{Tie: tie, Unreadable: "it names no affected version, or only commits", HasCommitFix: hasFix}}
	}
	for i, r := range ranges {
		r.Tie = tie
		ranges[i] = withinModule(r, record.Affected)
	}
	return ranges
}

// all returns the versions, as they are written, of the events of one kind.
func (w osvRange) all(kind string) (versions []string) {
	for _, e := range w.Events {
		if e[kind] != "" {
			versions = append(versions, e[kind])
		}
	}
	return versions
}

// withinModule closes the open ends of a range where its module's versions end. For etcd,
// records say that all of go.etcd.io/etcd is affected, and give the fixes under go.etcd.io/etcd/v3.
func withinModule(r advisory.Range, packages []osvAffected) advisory.Range {
	prefix, major := advisory.SplitMajor(r.Module)
	nextMajor := 0
	if major > 0 {
		nextMajor = major + 1
		if first := fmt.Sprintf("v%d.0.0", major); r.Introduced == "" && r.Covers(first) {
			r.Introduced = first
		}
	} else { // it may go on as v2.0.0+incompatible, up to a major that has a module of its own
		for _, other := range packages {
			otherPrefix, otherMajor := advisory.SplitMajor(other.name())
			if otherPrefix == prefix && otherMajor > 0 && (nextMajor == 0 || otherMajor < nextMajor) {
				nextMajor = otherMajor
			}
		}
	}
	if end := fmt.Sprintf("v%d.0.0", nextMajor); r.IsOpenEnded() && nextMajor > 0 && semver.Compare(r.Introduced, end) < 0 {
		r.Below = end
	}
	return r
}

func (a osvAffected) ranges() ([]advisory.Range, error) {
	ranges, err := readRanges(a.Ranges)
	if err != nil {
		return nil, err
	}
	// These are free text, so that one which is no version spoils only them.
	if custom, err := readRanges(a.Specific.CustomRanges); err == nil && len(custom) > 0 {
		// Beside them, "all versions" only says that the module has none to name (ingress-nginx).
		ranges = slices.DeleteFunc(ranges, func(r advisory.Range) bool { return r == advisory.Range{} })
		for i := range ranges {
			ranges[i].BesideReleases = true
		}
		ranges = append(ranges, custom...)
	}

	spans := ranges
	for _, written := range a.Versions {
		version, ok := canonicalVersion(written)
		if ok && !slices.ContainsFunc(spans, func(r advisory.Range) bool { return r.Covers(version) }) {
			ranges = append(ranges, advisory.Range{Introduced: version, LastAffected: version})
		}
	}
	return ranges, nil
}

// The kinds of event, in the order that they take effect at one version.
var eventKinds = []string{"fixed", "introduced", "last_affected"}

type event struct{ kind, version string }

func readRanges(written []osvRange) (ranges []advisory.Range, err error) {
	for _, w := range written {
		if w.Type == "GIT" {
			continue
		}
		events, err := sortedEvents(w)
		if err != nil {
			return nil, err
		}
		ranges = append(ranges, withinLimit(rangesOf(events), w.limit())...)
	}
	return ranges, nil
}

func rangesOf(events []event) (ranges []advisory.Range) {
	isAffected := false
	for _, e := range events {
		switch {
		case e.kind == "introduced" && !isAffected:
			ranges = append(ranges, advisory.Range{Introduced: e.version})
		case e.kind == "fixed" && isAffected:
			ranges[len(ranges)-1].Fixed = e.version
		case e.kind == "last_affected" && isAffected:
			ranges[len(ranges)-1].LastAffected = e.version
		}
		isAffected = e.kind == "introduced"
	}
	return ranges
}

// limit returns the version from which none is affected, or "". Of several, the highest counts.
func (w osvRange) limit() (highest string) {
	for _, written := range w.all("limit") {
		version, ok := canonicalVersion(written)
		if !ok { // such as "*"
			return ""
		}
		if semver.Compare(version, highest) > 0 {
			highest = version
		}
	}
	return highest
}

func withinLimit(ranges []advisory.Range, limit string) (within []advisory.Range) {
	if limit == "" {
		return ranges
	}
	for _, r := range ranges {
		if semver.Compare(r.Introduced, limit) >= 0 {
			continue
		}
		if r.Covers(limit) {
			r.Fixed, r.LastAffected, r.Below = "", "", limit
		}
		within = append(within, r)
	}
	return within
}

// sortedEvents returns the events of a range by version, in which order a record need not have them.
func sortedEvents(written osvRange) (events []event, err error) {
	for _, kind := range eventKinds {
		for _, text := range written.all(kind) {
			version, ok := canonicalVersion(text)
			if kind == "introduced" && text == "0" { // from the beginning
				version, ok = "", true
			}
			if !ok {
				return nil, fmt.Errorf("%.40q is not a version", text)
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
