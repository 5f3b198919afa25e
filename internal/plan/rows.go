package plan

import "maps"

// The rows that a plan reads, each with the columns of its question. A column that goes,
// or changes its type, fails every plan, and a new one is not read until it is named here.

// A landing is a row of plan-steps.
type landing struct {
	Step
	history string
}

func (l *landing) columns() fields {
	return fields{
		"minor": &l.Minor, "release": &l.To, "released_on": &l.ReleasedOn, "newest_release": &l.Newest,
		"status": &l.Support.Status, "end_of_active_support": &l.Support.EndOfActiveSupport, "end_of_life": &l.Support.EndOfLife,
		"skipped_minors": &l.SkippedMinors, "history": &l.history, "changes": &l.changes,
	}
}

// A stepNote is a row of plan-notes.
type stepNote struct {
	step  int // from 1
	topic string
	Note
}

func (n *stepNote) columns() fields {
	return fields{
		"step": &n.step, "topic": &n.topic, "release": &n.Release, "prerelease_only": &n.PrereleaseOnly,
		"component": &n.Component, "prs": &n.PRs, "text": &n.Text, "markdown": &n.Markdown, "traits": &n.traits, "gates": &n.gates,
	}
}

// A stepGate is a row of plan-gates.
type stepGate struct {
	step        int // from 1
	name, state string
	Note        // that turned it off again
}

func (g *stepGate) columns() fields {
	return fields{"step": &g.step, "name": &g.name, "state": &g.state, "release": &g.Release, "prs": &g.PRs, "text": &g.Text, "markdown": &g.Markdown}
}

// A stepFix is a row of plan-fixes.
type stepFix struct {
	step  int // from 1
	topic string
	CVE
	prs      []int
	markdown string
}

func (f *stepFix) columns() fields {
	return fields{
		"step": &f.step, "topic": &f.topic, "cve": &f.ID, "rating": &f.Rating, "score": &f.Score,
		"fixed_in": &f.FixedIn, "url": &f.URL, "prs": &f.prs, "text": &f.Text, "markdown": &f.markdown,
	}
}

// columns are those of exposure.
func (c *CVE) columns() fields {
	return fields{"cve": &c.ID, "status": &c.Status, "rating": &c.Rating, "score": &c.Score, "fixed_in": &c.FixedIn, "url": &c.URL, "text": &c.Text}
}

// columns are those of lifecycle.
func (e *Event) columns() fields {
	return fields{
		"type": &e.Type, "name": &e.Name, "kind": &e.Kind, "component": &e.Component, "event": &e.Event,
		"release": &e.Release, "replacement": &e.Replacement, "evidence": &e.Evidence, "prs": &e.PRs,
	}
}

// columns are those of check.
func (f *Finding) columns() fields {
	columns := fields{
		"severity": &f.Severity, "file": &f.File, "line": &f.Line, "text": &f.Text,
		"interim_replacement": &f.InterimReplacement, "doubt": &f.Doubt,
	}
	maps.Copy(columns, f.Event.columns())
	return columns
}

// A prLink is a row of plan-links.
type prLink struct {
	pr  int
	url string
}

func (l *prLink) columns() fields { return fields{"pr": &l.pr, "url": &l.url} }
