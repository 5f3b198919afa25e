package fetch

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/ledger"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/schema"
)

// A memo stands in for the index of references that upstream lacks. It is stored as a source.
type memo struct {
	isNew  bool
	newest schema.Minor    // the newest minor that has a changelog
	gates  map[string]bool // all that upstream's files have named
	absent map[string]bool // the paths that upstream does not have; they are asked for again once a minor
}

func memoInput() *source.Input {
	return &source.Input{Kind: source.ReferenceIndex, Name: "references", IsNamed: true, Location: "upstream", Implied: true}
}

func readMemo(known ledger.Ledger, newest schema.Minor) memo {
	lines := known.Stored(memoInput()).Held
	m := memo{isNew: lines == nil, newest: newest, gates: map[string]bool{}, absent: map[string]bool{}}
	for _, line := range lines {
		switch what, value, _ := strings.Cut(line, " "); {
		case what == "gate":
			m.gates[value] = true
		case what == "absent" && slices.Contains(lines, "newest "+string(newest)):
			m.absent[value] = true
		}
	}
	return m
}

func (m memo) input() *source.Input {
	in := memoInput()
	in.Lists = []string{"newest " + string(m.newest)}
	for gate := range m.gates {
		in.Lists = append(in.Lists, "gate "+gate)
	}
	for path := range m.absent {
		in.Lists = append(in.Lists, "absent "+path)
	}
	slices.Sort(in.Lists)
	in.SetBytes([]byte(strings.Join(in.Lists, "\n")))
	return in
}
