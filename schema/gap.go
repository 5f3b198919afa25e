package schema

// The gaps that Go code raises. The others are declared in the questions' files.
const (
	GapNewerRelease = "newer-release"
	GapNotLoaded    = "not-loaded"
	GapStale        = "stale"
	GapUnreadFiles  = "unread-files"
)

// Gaps returns the names of all gaps, sorted. docs/gates.md says what each means.
func Gaps() []string {
	return []string{
		"advisories", "apis", "feature-gates", "labels", "marks", GapNewerRelease, GapNotLoaded, "ranges", "reference", GapStale, "support", GapUnreadFiles,
	}
}
