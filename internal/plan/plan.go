// Package plan puts the answers of canned questions together as an upgrade
// plan, and writes it as Markdown or JSON. It has no SQL, and concludes nothing
// of its own: it decides only where each answer stands, and that it stands once.
package plan

import (
	"bytes"
	"encoding/json"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

// A Plan is the way from one release to another. Its JSON is promised.
type Plan struct {
	Project     string  `json:"project"`
	History     string  `json:"history"` // the project's: branches or linear
	From        string  `json:"from"`
	To          string  `json:"to"`
	FromSupport Support `json:"from_support"`
	Summary     Counts  `json:"summary"`

	// FilesRead is 0 if none were given: then no step has findings, and that says nothing.
	FilesRead int `json:"files_read"`
	// BeforeYouStart holds the findings that no step causes, such as a flag that is deprecated already.
	BeforeYouStart []Finding `json:"before_you_start"`

	Steps    []Step   `json:"steps"`
	OpenCVEs []CVE    `json:"open_cves"` // those that To still has
	Notices  []string `json:"notices"`   // what the plan rests on, and what it lacks

	PRURLs map[int]string `json:"pr_urls"`

	// Verdict is on the files: fail if a name breaks, and pass only if some were read and no gap is open.
	Verdict queries.Verdict `json:"verdict"`
	Gaps    queries.Gaps    `json:"gaps"`

	FixedRegressions []Note  `json:"regressions_fixed"` // that From has and To does not
	Vendor           string  `json:"vendor,omitempty"`  // that runs the control plane
	AddOns           []AddOn `json:"add_ons,omitempty"`
}

// An AddOn is another project that the cluster runs.
type AddOn struct {
	Project string `json:"project"`
	Version string `json:"version"`
	Text    string `json:"text"` // how it is doing
}

// A Step is the upgrade to one minor.
type Step struct {
	Minor      string  `json:"minor"`
	From       string  `json:"from"`
	To         string  `json:"to"` // the patch to land on
	ReleasedOn *string `json:"released_on"`
	Newest     string  `json:"newest_release"` // of the minor, loaded or not
	Support    Support `json:"support"`
	Summary    Counts  `json:"summary"`

	// SkippedMinors counts those between From and To that are not loaded, and whose notes the plan lacks.
	SkippedMinors int `json:"skipped_minors"`

	Findings    []Finding `json:"findings"`
	Actions     []Note    `json:"required_actions"`
	Removals    Changes   `json:"removals_and_deprecations"`
	Defaults    Changes   `json:"changed_defaults"`
	KnownIssues []Note    `json:"known_issues"`
	ClosedCVEs  []CVE     `json:"cves_closed"`
	LostFixes   []Note    `json:"lost_fixes"`
	Behaviour   []Note    `json:"changed_behaviour"` // with no mark of a required action
	NotShown    int       `json:"notes_not_shown"`   // the question "upgrade" has them

	changes      int             // all that the step brings
	gatesNeverOn map[string]bool // in lower case
}

// Support is what the question "support" says of a minor.
type Support struct {
	Status             string  `json:"status"`
	EndOfActiveSupport *string `json:"end_of_active_support"`
	EndOfLife          *string `json:"end_of_life"`
}

// Counts says how much a step, or the whole plan, holds. A name that is used in many places counts once.
type Counts struct {
	Breaks      int `json:"breaks"`
	Review      int `json:"review"`
	Actions     int `json:"required_actions"`
	Removals    int `json:"removals_and_deprecations"`
	Defaults    int `json:"changed_defaults"`
	KnownIssues int `json:"known_issues"`
	ClosedCVEs  int `json:"cves_closed"`
	LostFixes   int `json:"lost_fixes"`
	Behaviour   int `json:"changed_behaviour"`
}

// Changes are told twice: by all the names that they touch, and by the notes that say more than a name.
type Changes struct {
	Notes []Note  `json:"notes"`
	Names []Event `json:"names"`
}

// A Note is one change, in upstream's words.
type Note struct {
	Release        string `json:"release,omitempty"`
	PrereleaseOnly bool   `json:"prerelease_only,omitempty"`
	Component      string `json:"component,omitempty"` // that it is about, if that is clear
	FixedIn        string `json:"fixed_in,omitempty"`  // for a known issue or a lost fix
	CVE            string `json:"cve,omitempty"`       // for a lost fix
	PRs            []int  `json:"prs"`
	Text           string `json:"text"`
	Markdown       string `json:"markdown,omitempty"`  // as upstream wrote it, so not safe to show as it is
	For            string `json:"for,omitempty"`       // the others whom it is for, if it is not for the reader
	UndoneIn       string `json:"undone_in,omitempty"` // the patch that turned its gate off again

	traits []string
	gates  []string // that it names
}

// An Event is what happened to a name, as the question "lifecycle" gives it.
type Event struct {
	Type        string `json:"type"`
	Name        string `json:"name"`
	Kind        string `json:"kind,omitempty"`
	Component   string `json:"component,omitempty"`
	Event       string `json:"event"`
	Release     string `json:"release,omitempty"`
	Replacement string `json:"replacement,omitempty"`
	Evidence    string `json:"evidence"`
	PRs         []int  `json:"prs"`

	isAgain bool // it undoes an earlier release of its minor
}

// A Finding is a row of the question "check".
type Finding struct {
	Severity string `json:"severity"`
	File     string `json:"file"`
	Line     int    `json:"line"`
	Event
	Text               string `json:"text"`
	InterimReplacement string `json:"interim_replacement,omitempty"`
	Doubt              string `json:"doubt,omitempty"`
}

// A CVE is one that a step closes, or that is still open at the end.
type CVE struct {
	ID      string      `json:"cve"`
	Rating  string      `json:"rating,omitempty"`
	Score   json.Number `json:"score,omitempty"`
	FixedIn string      `json:"fixed_in,omitempty"`
	URL     string      `json:"url,omitempty"`
	Text    string      `json:"text"`
	Status  string      `json:"status,omitempty"` // of an open one, as the question "exposure" gives it
}

// JSON returns the plan as one indented object.
func (p *Plan) JSON() []byte {
	var line, indented bytes.Buffer
	_ = render.WriteObject(&line, p)                   // a buffer takes anything
	_ = json.Indent(&indented, line.Bytes(), "", "  ") // and that was JSON
	return indented.Bytes()
}
