// Package facts reads the sources that say what changelogs do not, such as the
// labels of PRs. Each kind of source has a file here, and a row in Kinds. It is pure.
package facts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// Version is raised whenever the same bytes may give other facts, so that sources
// which were loaded before are read again.
const Version = 5

// Options say what a file itself may not.
type Options struct {
	Project string
	Name    string   // of the source
	Modules []string // the Go modules that are the project's, besides the one of its repository
}

// A Reading is what a file says. A bad record costs that record, and gives a
// warning; only a file that is not of the kind at all gives an error.
type Reading struct {
	Facts    []any // each goes as JSON to the kind's script in store/sql/facts
	Warnings []string

	// Held has the id of each record that gave facts, and after it AlarmOf(id) if the record could fail a gate.
	// By them a copy from another place is known, and a copy that has shrunk.
	Held []string
	// Others counts the records that are about other projects.
	Others int
	// Seen has the ids of records that are in the file, whether or not they gave facts. It may leave out those of Held.
	Seen []string

	isHeld      map[string]bool
	alarmsSince schema.Minor // an older event does not keep its record in the file
}

const alarmMark = "!"

// AlarmOf returns what Held has beside the id of a record that could fail a gate.
func AlarmOf(id string) string { return alarmMark + id }

// Records returns the ids of records among what a source holds.
func Records(held []string) []string {
	return slices.DeleteFunc(slices.Clone(held), func(id string) bool { return strings.HasPrefix(id, alarmMark) })
}

// A nameRecord is a fact that says something of names. Such facts need no script of their kind's own.
type nameRecord struct {
	Observations []names.Observation `json:"observations,omitempty"`
}

// alarms are what a source can say of a name that may fail a gate.
var alarms = []string{names.Deprecated, names.Removed, names.Locked, names.DefaultOn, names.DefaultOff}

// observe adds one record of a source of names.
func (r *Reading) observe(opts Options, observations ...names.Observation) {
	var record nameRecord
	for _, o := range observations {
		tidy, err := o.Tidy(profile.Of(opts.Project))
		if err != nil {
			r.warn("%.60q is left out: %v", o.Name, err)
			return
		}
		record.Observations = append(record.Observations, tidy)
	}
	r.Facts = append(r.Facts, record)
	for _, o := range record.Observations {
		id := strings.Join(strings.Fields(o.Program+" "+o.Name+" "+o.Kind), " ")
		r.hold(id)
		if slices.Contains(alarms, o.Says) && o.Minor.Compare(r.alarmsSince) >= 0 {
			r.hold(AlarmOf(id))
		}
	}
}

// Names returns the names of one type that a reading speaks of.
func (r Reading) Names(typ string) (found []string) {
	for _, fact := range r.Facts {
		if record, _ := fact.(nameRecord); record.Observations != nil && record.Observations[0].Type == typ {
			found = append(found, record.Observations[0].Name)
		}
	}
	return found
}

// add adds a record that gives one fact.
func (r *Reading) add(id string, fact any) {
	r.Facts = append(r.Facts, fact)
	r.hold(id)
}

// hold adds an id to Held, once.
func (r *Reading) hold(id string) {
	if r.isHeld == nil {
		r.isHeld = map[string]bool{}
	}
	if !r.isHeld[id] {
		r.isHeld[id], r.Held = true, append(r.Held, id)
	}
}

func (r *Reading) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}
