package ingest

import (
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
)

// Of a file of advisories, only the records about the project's Go modules are stored.
// So when the modules change, the file must be read again.

func kindsUsingModules() (names []string) {
	for _, k := range facts.Kinds {
		if k.UsesModules {
			names = append(names, k.Name)
		}
	}
	return names
}

// warnOfOldModules warns of the stored sources that a load with new modules does not read again.
func warnOfOldModules(known ledger, read []*input) (rep report) {
	var unread []string
	for key := range known.sources {
		isRead := slices.ContainsFunc(read, func(in *input) bool { return in.key() == key })
		if slices.Contains(kindsUsingModules(), key.kind) && !isRead {
			unread = append(unread, key.name)
		}
	}
	if len(unread) > 0 {
		slices.Sort(unread)
		rep.warn("--module", 0, "the new list does not apply to "+some(unread)+" until you load that again")
	}
	return rep
}
