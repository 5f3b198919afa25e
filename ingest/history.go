package ingest

import "fmt"

// A History says which releases' notes a release contains.
type History string

const (
	// HistoryBranches is for a project whose .0 lists all since the .0 before it. A release contains
	// every .0 and pre-release up to it, and the patches of its own minor.
	HistoryBranches History = "branches"
	// HistoryLinear is for a project that lists each change once. A release contains every
	// lower one that is not dated after it.
	HistoryLinear History = "linear"
)

func (h History) check() error {
	if h != "" && h != HistoryBranches && h != HistoryLinear {
		return fmt.Errorf("the history %q is not %s or %s", h, HistoryBranches, HistoryLinear)
	}
	return nil
}

// choosesHistory reports whether a load gives its project a history that it was not given before.
func (j job) choosesHistory(known ledger) bool {
	return j.History != "" && (known.project == nil || known.project.ChosenHistory != string(j.History))
}
