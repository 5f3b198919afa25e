// Package schema is the vocabulary that the loader and the questions share.
// It does no I/O; package migrate, below it, creates the tables.
package schema

// An Entry is one note as it appears in one release. The fields up to SIGSource,
// and Marks, are what its changelog says. The others are what we conclude from them.
type Entry struct {
	Line     int    // where the note starts in its file, from 1
	Section  string // the headings above the note, outermost first
	Kind     Kind
	Text     string // plain text, without the attribution
	Markdown string // as written, with the attribution

	PRs       []PullRequest
	Authors   []string // GitHub logins, as written
	SIGs      []SIG    // sorted
	SIGSource string   // "suffix" or "heading"; empty without SIGs

	ActionRequired  bool
	Deprecates      bool   // it deprecates or removes something
	FixesRegression bool   // the wording says so
	IntroducedIn    string // the version that the wording blames: "1.28", "1.26.7"
	GoVersion       string // the Go that the note says builds the release
	Wording         string // equal for notes whose wording matches; empty matches nothing
	Mentions        []Mention

	Marks []Mark // sorted

	// GuidesTo is the release that a note of an upgrade guide is about. It is zero for any other note.
	GuidesTo Version

	// PRURLs has the address of a PR as its source gives it, where that is not
	// https://github.com/OWNER/NAME/pull/N. It is part of what the changelog says.
	PRURLs map[PullRequest]string
}

// A Mark is what a changelog flags a note as, beyond its kind, by a heading or a tag.
type Mark string

// The marks.
const (
	MarkUrgent      Mark = "urgent"      // it stands under "Urgent Upgrade Notes" or "Action Required"
	MarkDeprecation Mark = "deprecation" // it also stands under a heading of deprecations
	MarkBreaking    Mark = "breaking"    // it stands under "Breaking Changes", or is tagged so
	MarkRemoval     Mark = "removal"     // it stands under "Removed", or is tagged so
	MarkWarning     Mark = "warning"     // it or its heading has a warning sign
	MarkNotice      Mark = "notice"      // it stands under "Important" or "Upgrade notes", or is labelled so
	MarkGuide       Mark = "guide"       // it stands in an upgrade guide, under a release
	MarkSecurity    Mark = "security"    // it stands under "Security", or is tagged so
)

// A PullRequest is known by its repository and number.
type PullRequest struct {
	Repository string // lower-case "owner/name"
	Number     int
}

// A Mention is something that a note names.
type Mention struct {
	Type string // "component", "flag", "feature-gate", "metric", "api", "admission-plugin", "cve" or "kep"
	Name string
}

// A Kind says what sort of change a note describes.
type Kind string

// The kinds.
const (
	KindAPIChange     Kind = "api-change"
	KindFeature       Kind = "feature"
	KindDeprecation   Kind = "deprecation"
	KindBug           Kind = "bug"
	KindCleanup       Kind = "cleanup"
	KindDocumentation Kind = "documentation"
	KindDesign        Kind = "design"
	KindFailingTest   Kind = "failing-test"
	KindDependency    Kind = "dependency"
	KindKnownIssue    Kind = "known-issue"
	KindTheme         Kind = "theme"
	KindOther         Kind = "other"
	KindSecurity      Kind = "security"
)

// Kinds returns every kind.
func Kinds() []Kind {
	return []Kind{
		KindAPIChange, KindFeature, KindDeprecation, KindBug, KindCleanup, KindDocumentation,
		KindDesign, KindFailingTest, KindDependency, KindKnownIssue, KindTheme, KindOther, KindSecurity,
	}
}
