// Package advisory concludes what OSV records say of a project's releases. A record speaks of Go
// modules, and whether a module is the project's, and is numbered as its releases are, may show
// only in other records and in the releases. So it is judged from all that is stored. It is pure.
package advisory

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A Record is the newest copy of an OSV record that may be about the project.
type Record struct {
	ID     string
	CVEs   []string
	Ranges []Range
}

// A Range is a run of a module's versions, as one record gives it. An end that is empty is open.
type Range struct {
	Tie
	Introduced   string `json:"introduced,omitempty"`
	Fixed        string `json:"fixed,omitempty"`
	LastAffected string `json:"last_affected,omitempty"`
	Below        string `json:"below,omitempty"` // where it ends, with no fix

	// BesideReleases says that the record also gives the affected releases themselves.
	BesideReleases bool `json:"beside_releases,omitempty"`
	// Unreadable says what the record has in place of versions. Then there are none.
	Unreadable string `json:"unreadable,omitempty"`
	// HasCommitFix says that a commit fixes such a range.
	HasCommitFix bool `json:"has_commit_fix,omitempty"`
}

// A Tie says how a module stands to the project.
type Tie struct {
	Module string `json:"module"`
	// IsPart says that it lies below the project's main module, and so may have versions of its own.
	IsPart bool `json:"is_part,omitempty"`

	// Family is set for a vanity path that only has the project's name: go.etcd.io/etcd, for it and all
	// below it. They are the project's once one record Shows that, by a fix in the project's repository.
	Family string `json:"family,omitempty"`
	Shows  bool   `json:"shows,omitempty"`
	// IsLikely says that its host has the name of the project's owner too.
	IsLikely bool `json:"is_likely,omitempty"`
}

// IsOpenEnded reports whether the range takes in every later version.
func (r Range) IsOpenEnded() bool { return r.end() == "" && r.Below == "" }

func (r Range) end() string { return cmp.Or(r.Fixed, r.LastAffected) }

// Covers reports whether a version is in the range.
func (r Range) Covers(version string) bool {
	return semver.Compare(r.Introduced, version) <= 0 &&
		(r.Fixed == "" || semver.Compare(version, r.Fixed) < 0) &&
		(r.Below == "" || semver.Compare(version, r.Below) < 0) &&
		(r.LastAffected == "" || semver.Compare(version, r.LastAffected) <= 0)
}

// A Verdict is what one record says of the project.
type Verdict struct {
	IsOurs bool
	Ranges []Judged
	// Doubt, if set, says why its ranges leave some releases unjudged.
	Doubt string
	// FixedBy is a day by which what is in doubt was fixed, or zero.
	FixedBy time.Time
}

// A Judged range is in the project's numbering.
type Judged struct {
	Range
	// FixIsNoRelease says that it may not be: it ends at a v0 that the project is not known to have had.
	FixIsNoRelease bool
}

// Judge returns a verdict on each record. releases are the versions that are loaded.
func Judge(records []Record, releases []string) []Verdict {
	shown := map[string]bool{"": true} // by family
	byModule := map[string][]Range{}
	for _, record := range records {
		for _, r := range record.Ranges {
			shown[r.Family] = shown[r.Family] || r.Shows
			byModule[r.Module] = append(byModule[r.Module], r)
		}
	}
	loaded := newReleases(releases)
	numberings := map[string]numbering{}
	for path, ranges := range byModule {
		numberings[path] = loaded.numberingOf(ranges)
	}

	verdicts := make([]Verdict, len(records))
	for i, record := range records {
		v := &verdicts[i]
		for _, r := range record.Ranges {
			switch {
			case shown[r.Family]:
				v.IsOurs = true
				v.take(record, r, numberings[r.Module])
			case r.IsLikely:
				v.doubt(record, r, "no record shows whether "+r.Module+" is this project's; if so, load with --module "+r.Module)
			}
		}
	}
	return verdicts
}

// take adds a range of one of the project's modules.
func (v *Verdict) take(record Record, r Range, n numbering) {
	switch {
	case r.Unreadable != "":
		v.doubt(record, r, r.Unreadable)
	case r.BesideReleases && n.loaded.isForeign(r.end()):
		// The releases say it better: a module's one range cannot show a fix on an older branch.
	case n.isOwn:
		v.doubt(record, r, r.Module+" has versions of its own; if they are the project's, load with --module "+r.Module)
	default:
		r = n.translate(r)
		if n.loaded.isForeign(r.end()) {
			v.doubt(record, r, fmt.Sprintf("it ends at %s of %s, which is no release", r.end(), r.Module))
		}
		if !isUntagged(r.end()) { // a v0 range still holds for a release before 1.0
			v.Ranges = append(v.Ranges, Judged{r, n.loaded.mayBeNoRelease(r.Fixed)})
		}
	}
}

// doubt keeps, of several, the doubt that lasts longest.
func (v *Verdict) doubt(record Record, r Range, reason string) {
	day := fixedBy(record, r)
	if v.Doubt == "" || !v.FixedBy.IsZero() && (day.IsZero() || day.After(v.FixedBy)) {
		v.Doubt, v.FixedBy = reason, day
	}
}

var yearOfID = lazyregexp.New(`^(?:CVE|GO)-(\d{4})-`)

// fixedBy returns the day of the commit that fixes a range, or else the end of the year after the advisory's.
func fixedBy(record Record, r Range) time.Time {
	if day, err := module.PseudoVersionTime(r.Fixed); err == nil {
		return day
	}
	if r.end() == "" && !r.HasCommitFix {
		return time.Time{}
	}
	for _, id := range slices.Concat(record.CVEs, []string{record.ID}) {
		if m := yearOfID.FindStringSubmatch(id); m != nil {
			year, _ := strconv.Atoi(m[1]) // four digits
			return time.Date(year+1, time.December, 31, 0, 0, 0, 0, time.UTC)
		}
	}
	return time.Time{}
}
