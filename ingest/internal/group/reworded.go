package group

import (
	"cmp"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/wording"
	"github.com/changelogdb/changelogdb/schema"
)

// What makes two notes one fix in other words. With 80% of the words in common,
// sibling fixes by one author ("... for Services", "... for Ingresses") were joined.
const (
	fewestShared  = 4
	percentShared = 90 // of the shorter note's words
)

// These bound the work for each note, so that all of it stays near-linear.
const (
	longestNote = 400 // in distinct words; a longer one is a theme, not a fix
	neighbours  = 64  // on either side of its PR, among the notes with one of its words
	mostMatches = 8   // no fix is backported to more minors
)

// A note is one wording of one PR.
type note struct {
	entry   int // the first that has it
	pr      schema.PullRequest
	inPatch bool // some entry that has it is in a patch release
	wording.Gist
}

// A likeness is a pair of notes that may be a fix and its reworded backport.
type likeness struct {
	link
	unshared int // the words that only one of them has
}

func likeliestFirst(x, y likeness) int {
	return cmp.Or(x.unshared-y.unshared, x.distance-y.distance, x.a-y.a, x.b-y.b)
}

// rewordedLinks returns the links between entries that say the same in other words, the likeliest first.
func rewordedLinks(entries []Entry) []link {
	notes, notesWith := indexNotes(entries)

	var found, matches []likeness
	lastComparedWith := slices.Repeat([]int{-1}, len(notes))
	for i := range notes {
		matches = matches[:0]
		for _, word := range rarestWords(&notes[i], notesWith) {
			for _, j := range around(notesWith[word], i) {
				if j == i || lastComparedWith[j] == i {
					continue
				}
				lastComparedWith[j] = i
				if l, ok := compare(&notes[i], &notes[j]); ok {
					matches = append(matches, l)
				}
			}
		}
		slices.SortFunc(matches, likeliestFirst)
		found = append(found, matches[:min(len(matches), mostMatches)]...)
	}
	slices.SortFunc(found, likeliestFirst)
	links := make([]link, len(found))
	for i, l := range found {
		links[i] = l.link
	}
	return links
}

// indexNotes returns the notes in the order of their PRs, and for each word the notes that have it.
func indexNotes(entries []Entry) (notes []note, notesWith [][]int) {
	type identity struct {
		pr      schema.PullRequest
		wording string
	}
	seen := map[identity]int{}
	for i, e := range entries {
		if e.PR.Number == 0 || e.Minor == 0 || e.WordingKey == "" {
			continue
		}
		n, ok := seen[identity{e.PR, e.WordingKey}]
		if !ok {
			n = len(notes)
			seen[identity{e.PR, e.WordingKey}] = n
			notes = append(notes, note{entry: i, pr: e.PR})
		}
		notes[n].inPatch = notes[n].inPatch || e.IsPatch
	}
	slices.SortFunc(notes, func(a, b note) int { return cmp.Or(a.pr.Number-b.pr.Number, a.entry-b.entry) })

	vocabulary := wording.NewVocabulary()
	for n := range notes {
		e := entries[notes[n].entry]
		if gist := vocabulary.Gist(e.Text, e.Blames); fewestShared <= len(gist.Words) && len(gist.Words) <= longestNote {
			notes[n].Gist = gist
		}
	}
	notesWith = make([][]int, vocabulary.Size())
	for n := range notes {
		for _, word := range notes[n].Words {
			notesWith[word] = append(notesWith[word], n)
		}
	}
	return notes, notesWith
}

// rarestWords returns one word more than a match may lack, so that every match
// has one of them. Taking the rarest leaves the fewest notes to compare.
func rarestWords(n *note, notesWith [][]int) []wording.Word {
	mayLack := len(n.Words) * (100 - percentShared) / 100
	words := slices.Clone(n.Words)
	slices.SortStableFunc(words, func(a, b wording.Word) int { return len(notesWith[a]) - len(notesWith[b]) })
	return words[:min(len(words), mayLack+1)]
}

// around returns the neighbours of note n in a sorted list that has it.
func around(notes []int, n int) []int {
	at, _ := slices.BinarySearch(notes, n)
	return notes[max(0, at-neighbours):min(len(notes), at+neighbours+1)]
}

// compare reports whether long says what short does.
func compare(short, long *note) (likeness, bool) {
	apart := distance(short.pr, long.pr)
	mayBeBackport := (short.inPatch || long.inPatch) && short.pr.Repository == long.pr.Repository && apart <= farthestBackport(max(short.pr.Number, long.pr.Number))
	if !mayBeBackport || len(short.Words) > len(long.Words) {
		return likeness{}, false
	}
	shared := countShared(short.Words, long.Words)
	if shared < fewestShared || shared*100 < len(short.Words)*percentShared || areOtherWork(short, long) {
		return likeness{}, false
	}
	unshared := len(short.Words) + len(long.Words) - 2*shared
	return likeness{link{apart, short.entry, long.entry}, unshared}, true
}

// farthestBackport returns how many PRs may lie between a fix and its backport. For
// Kubernetes, 4,000 are a few months. In a smaller project they are years, in which
// a note such as "fix: avoid nil pointer" comes up again for another fault.
func farthestBackport(pr int) int {
	const firstOfABusyProject = 50_000
	if pr >= firstOfABusyProject {
		return 4000
	}
	return max(pr/25, 50)
}

// areOtherWork reports whether two notes with much the same words differ where it counts.
func areOtherWork(a, b *note) bool {
	// Two bumps of one dependency differ in nothing but a number.
	otherNumbers := countShared(a.Numbers, b.Numbers) < min(len(a.Numbers), len(b.Numbers))
	// "Bump golang.org/x/net", with no version, fits every bump of it.
	vagueBump := (a.Bumps && len(a.Numbers) == 0) != (b.Bumps && len(b.Numbers) == 0)
	// A branch's update of Go may name the newer branch's too, as what its tools support.
	otherGo := a.GoVersion != "" && b.GoVersion != "" && a.GoVersion != b.GoVersion
	// A sibling fix copies the note and changes its object: "Internal Traffic Policy", "External Traffic Policy".
	otherObject := a.SwapsOneWordOf(b.Gist) || a.HasOtherScopeThan(b.Gist)
	return otherNumbers || vagueBump || otherGo || otherObject || a.Reverts != b.Reverts
}

// countShared returns how many words two sorted sets have in common.
func countShared(a, b []wording.Word) (shared int) {
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			shared++
			a, b = a[1:], b[1:]
		}
	}
	return shared
}
