package group

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/schema"
)

// said returns a note of release 1.minor.patch.
func said(minor, patch, pr int, text string) Entry {
	return Entry{
		Release: int64(minor*100 + patch), Minor: int64(minor), IsPatch: patch > 0, IsDotZero: patch == 0,
		PR: schema.PullRequest{Number: pr}, WordingKey: text, Text: text, Blames: strings.Contains(text, "regression"),
	}
}

func TestRewordedBackports(t *testing.T) {
	const (
		leak = "Fixed a memory leak in the gong controller under heavy ringing"
		long = "Fixed dropped connections while scaling the endpoints of a busy gong service with traffic policy "
	)
	for _, tc := range []struct {
		name string
		a, b Entry
		one  bool
	}{
		{"other small words and tenses", said(9, 0, 10, leak), said(8, 3, 11, "Fixes memory leaks of gong controllers under heavy ringing"), true},
		{"a backport that blames its branch", said(9, 0, 10, leak), said(8, 3, 11, "Fixes a 1.8 regression with a memory leak in the gong controller under heavy ringing"), true},
		{"each blames its own", said(9, 1, 10, "Fixed a 1.9.0 regression in gong ringing order"), said(8, 3, 11, "Fixed a 1.8.2 regression in the nightly gong ringing order"), true},
		{"each names its own branch", said(9, 1, 10, "Kubernetes 1.9.x is now built with Go 1.40.2"), said(8, 3, 11, "Kubernetes 1.8.x is now built with Go 1.40.2"), true},
		{"a bundle of two fixes", said(9, 0, 10, leak), said(8, 3, 11, leak+". Bells no longer rust"), true},
		{"too few words", said(9, 0, 10, "Fixed the gong leak"), said(8, 3, 11, "Fixed a gong leak"), false},
		{"far apart, in a busy project", said(9, 0, 900000, leak), said(8, 3, 904000, leak+" today"), true},
		{"too far apart", said(9, 0, 900000, leak), said(8, 3, 904001, leak+" today"), false},
		{"too far apart for a small project", said(9, 0, 900, leak), said(8, 3, 1100, leak+" today"), false},
		{"a bump with no version", said(9, 0, 10, "Bump example.org/x/gong to 1.2.0"), said(8, 3, 11, "Bump example.org/x/gong"), false},
		{"one minor", said(9, 0, 10, leak), said(9, 3, 11, leak+" today"), false},
		{"no patch release", said(9, 0, 10, leak), said(8, 0, 11, leak+" today"), false},
		{"no PR", said(9, 0, 0, leak), said(8, 3, 11, leak+" today"), false},
		{"another object", said(9, 0, 10, long+"internal"), said(8, 3, 11, long+"external"), false},
		{"another scope", said(9, 0, 10, "Remote-read: "+long+"local, as reported"), said(8, 3, 11, "Remote-write: "+long+"local"), false},
		{"a scope that the other note mentions", said(9, 0, 10, "Kube-proxy: "+leak), said(8, 3, 11, "Gongs: "+leak), true},
		{"an update with no version", said(9, 0, 10, "chore(deps): update gong to 1.2.0"), said(8, 3, 11, "chore(deps): update gong"), false},
		{"a word that is misspelt", said(9, 0, 10, long+"internal"), said(8, 3, 11, long+"internnal"), true},
		{"a short word with another letter", said(9, 0, 10, long+"node"), said(8, 3, 11, long+"mode"), false},
		{"another way to say not", said(9, 0, 10, "Do not ring rusty gongs"), said(8, 3, 11, "Kubelet no longer rings rusty gongs"), true},
		{"only one says not", said(9, 0, 10, "Do not ring rusty gongs"), said(8, 3, 11, "Kubelet now rings rusty gongs"), false},
		{"a noun for an adjective", said(9, 0, 10, "Fixed the audibility of brass gongs"), said(8, 3, 11, "Fixed silence by making brass gongs audible"), true},
		{"another version", said(9, 0, 10, long+"in gongd 2.1"), said(8, 3, 11, long+"local in gongd 2.2"), false},
		{"a pre-release of the version", said(9, 0, 10, long+"in gongd 2.1.0-beta.1"), said(8, 3, 11, long+"local in gongd 2.1.0"), false},
		{"another CVE", said(9, 0, 10, long+"for CVE-2099-1111"), said(8, 3, 11, long+"local for CVE-2099-2222"), false},
		{"another Go", said(9, 0, 10, "Update Go to 1.41 and tools to support 1.40 and 1.41"), said(8, 3, 11, "Update Go to 1.40 and old tools to support 1.40 and 1.41"), false},
		{"a revert", said(9, 0, 10, leak), said(8, 3, 11, "Revert: "+leak), false},
	} {
		if changes := Changes([]Entry{tc.a, tc.b}); (len(changes) == 1) != tc.one {
			t.Errorf("%s: got %v, want one change: %t", tc.name, changes, tc.one)
		}
	}
}

func TestABundleDoesNotJoinTheFixesThatItHolds(t *testing.T) {
	const leak, rust = "Fixed a memory leak in the gong controller", "Stopped brass bells from rusting in wet and windy weather"
	changes := Changes([]Entry{said(8, 3, 20, leak+". "+rust), said(9, 0, 10, leak), said(10, 0, 11, rust)})
	if got, want := fmt.Sprint(changes), "[[0 2] [1]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestReasons(t *testing.T) {
	const leak = "Fixed a memory leak in the gong controller"
	entries := []Entry{
		said(7, 5, 12, leak+" at night"), said(8, 3, 11, leak), said(9, -1, 10, leak), said(9, 0, 10, "Gongs leak less"), said(9, 0, 30, "Alone"),
	}
	got := Reasons(entries, Changes(entries))
	if want := []Reason{SimilarWording, SameWording, Original, SamePR, Original}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// madeUpNotes returns notes whose few words make many of them alike.
func madeUpNotes(n int, seed uint64) []Entry {
	random := rand.New(rand.NewPCG(seed, 0))
	words := strings.Fields("gong bell drum horn flute harp lute tuba organ piano cello viola oboe banjo")
	entries := make([]Entry, n)
	for i := range entries {
		random.Shuffle(len(words), func(a, b int) { words[a], words[b] = words[b], words[a] })
		entries[i] = said(1+random.IntN(4), random.IntN(3), 1+i, strings.Join(words[:3+random.IntN(11)], " "))
	}
	return entries
}

func TestTheIndexFindsWhatComparingAllPairsDoes(t *testing.T) {
	for seed := range uint64(20) {
		entries := madeUpNotes(neighbours, seed)
		notes, _ := indexNotes(entries)
		want := 0
		for i := range notes {
			matches := 0
			for j := range notes {
				if _, ok := compare(&notes[i], &notes[j]); ok && i != j {
					matches++
				}
			}
			want += min(matches, mostMatches)
		}
		if got := len(rewordedLinks(entries)); got != want || want == 0 {
			t.Errorf("seed %d: the index finds %d links of %d", seed, got, want)
		}
	}
}

// BenchmarkAlikeNotes is the worst case. Ten times the notes should take about ten times as long.
func BenchmarkAlikeNotes(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		entries := madeUpNotes(n, 1)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				Changes(entries)
			}
		})
	}
}
