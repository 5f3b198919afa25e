package group

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/schema"
)

// entries reads "MINOR.PATCH PR WORDING; ...". Patch -1 is a pre-release of the .0, wording - is none, and one in capitals requires action.
func entries(t *testing.T, list string) []Entry {
	t.Helper()
	var all []Entry
	for item := range strings.SplitSeq(list, "; ") {
		var minor, patch, pr int
		var wording string
		if _, err := fmt.Sscanf(item, "%d.%d %d %s", &minor, &patch, &pr, &wording); err != nil {
			t.Fatal(err)
		}
		all = append(all, Entry{
			Release: int64(minor*100 + patch), Minor: int64(minor), IsPatch: patch > 0, IsDotZero: patch == 0,
			PR: schema.PullRequest{Number: pr}, WordingKey: strings.ToLower(strings.Trim(wording, "-")),
			Instructs: wording != strings.ToLower(wording),
		})
	}
	return all
}

func TestChanges(t *testing.T) {
	for _, tc := range []struct{ name, entries, want string }{
		{"a reworded PR and its backports", "9.-1 10 a; 9.0 10 b; 8.3 11 a; 7.5 12 b", "[[0 1 2 3]]"},
		{"a backport that keeps the number", "9.0 10 a; 8.3 10 b", "[[0 1]]"},
		{"two notes of a PR in one release", "9.-1 10 a; 9.0 10 a; 9.0 10 b", "[[0 1] [2]]"},
		{"a deprecation and later the removal", "7.0 10 a; 9.0 10 b", "[[0] [1]]"},
		{"equal wording in two .0 releases", "7.0 10 a; 9.0 90 a", "[[0] [1]]"},
		{"equal wording in a .0 and its own patch", "7.0 10 a; 7.2 90 a", "[[0] [1]]"},
		{"a fix that landed twice, each with a backport", "7.0 10 a; 6.3 11 a; 8.0 90 a; 7.2 91 a", "[[0 1] [2 3]]"},
		{"the nearest number wins", "6.3 89 a; 7.0 10 a; 7.2 90 a", "[[0 2] [1]]"},
		{"a required action, and its PR's line in an older patch", "8.4 10 a; 9.0 10 B", "[[0] [1]]"},
		{"a later patch's warning about a PR", "9.0 10 a; 9.1 10 B", "[[0] [1]]"},
		{"a required action and its backport in the same words", "8.4 10 a; 9.0 10 A", "[[0 1]]"},
		{"a required action and its candidate", "9.-1 10 a; 9.0 10 B", "[[0 1]]"},
		{"too few words", "7.1 10 -; 8.1 11 -", "[[0] [1]]"},
		{"prose in two patches", "7.1 0 a; 8.1 0 a; 8.2 0 a", "[[0 1] [2]]"},
		{"no release", "0.0 10 a; 7.1 11 a; 8.1 10 b", "[[0 2] [1]]"},
	} {
		if got := fmt.Sprint(Changes(entries(t, tc.entries))); got != tc.want {
			t.Errorf("%s: got %s, want %s", tc.name, got, tc.want)
		}
	}
}

func TestKeepIDs(t *testing.T) {
	had := []Entry{{ChangeID: 7}, {ChangeID: 5}, {ChangeID: 9}, {ChangeID: 9}, {}}
	if got, want := KeepIDs(had, [][]int{{0, 1}, {2}, {3}, {4}}), []int64{5, 9, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("a merge, a split and a new change: got %v, want %v", got, want)
	}
}
