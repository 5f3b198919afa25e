// Package conclude is the step from what a note says to what we take it to mean. It is pure.
//
// It sees only what is stored of a note, so that better rules can reach a database
// whose files are long gone.
package conclude

import (
	"github.com/changelogdb/changelogdb/ingest/internal/lifecycle"
	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/ingest/internal/wording"
	"github.com/changelogdb/changelogdb/schema"
)

// Version is raised whenever the same notes may give other conclusions: by a rule of
// wording or grouping, or by the SQL that sums up and derives. Each project records
// the version that made its rows, and its next load concludes again if that is another.
const Version = 14

// A Note is what a changelog says in one entry.
type Note struct {
	EntryID        int64
	Release        string // its version, or empty
	Kind           schema.Kind
	Marks          []schema.Mark
	Section        string
	Text, Markdown string
}

// A Conclusion is what follows from one note alone. Most of its fields are as in schema.Entry.
type Conclusion struct {
	EntryID                                     int64
	ActionRequired, Deprecates, FixesRegression bool
	IntroducedIn, GoVersion, Wording            string
	Mentions                                    []schema.Mention
	CitedCVEs                                   []string // of its mentions, those that it does not fix
	BumpedModules                               []string
	Traits                                      []string

	ActionEvidence string
	Names          []string
	Events         []names.Observation
}

// From concludes from one note of a project.
func From(project string, n Note) Conclusion {
	release, _ := schema.ParseVersion(n.Release) // the zero Version stands for none
	e := schema.Entry{Kind: n.Kind, Marks: n.Marks, Section: n.Section, Text: n.Text, Markdown: n.Markdown}
	wording.Annotate(&e, project, release)
	reading := lifecycle.Read(&e, project, release)
	traits := wording.Traits(n.Text)
	if project != schema.Kubernetes { // whose release team marks what matters, and whose lists say what is renamed
		traits = append(traits, wording.BehaviourTraits(&e)...)
	}
	evidence := ""
	if e.ActionRequired {
		evidence = wording.ActionEvidence(&e, project, release)
	}
	return Conclusion{
		EntryID:        n.EntryID,
		ActionRequired: e.ActionRequired, Deprecates: e.Deprecates || reading.Withdraws(), FixesRegression: e.FixesRegression,
		IntroducedIn: e.IntroducedIn, GoVersion: e.GoVersion, Wording: e.Wording, Mentions: append(e.Mentions, reading.Mentions...),
		ActionEvidence: evidence, Names: reading.Names, Events: reading.Events,
		CitedCVEs: wording.CitedCVEs(n.Text), BumpedModules: wording.BumpedModules(n.Text), Traits: traits,
	}
}
