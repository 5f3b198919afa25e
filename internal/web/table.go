package web

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/record"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/schema"
)

// A table shows the rows of any question.
type table struct {
	Columns []column
	Rows    [][]cell

	// HasNotes says that the rows hold prose. Each is then laid out as a card, in
	// which every value carries its own label, so that any number of columns fit.
	HasNotes bool
}

type column struct {
	name     string
	Heading  string
	IsNumber bool
}

type cell struct {
	Class, Label string
	Items        []item

	Prose, More sentence // More is folded away
}

// IsWide reports whether a phone could not show the columns side by side.
func (t table) IsWide() bool { return len(t.Columns) > 4 }

// Table leaves out the hidden columns, and those that are empty or false in all of these rows.
func (l links) Table(rows record.Rows, hidden ...string) table {
	var t table
	if len(rows) == 0 {
		return t
	}
	for _, name := range rows[0].Columns {
		first := slices.IndexFunc(rows, func(r record.Row) bool { return r.Text(name) != "" && r.Value(name) != false })
		leadsToNotes := name == "prs" && slices.ContainsFunc(rows, isNote)
		isForJoins := strings.HasSuffix(name, "_id")
		if slices.Contains(hidden, name) || isForJoins || first < 0 && !leadsToNotes {
			continue
		}
		_, isNumber := rows[max(first, 0)].Value(name).(json.Number)
		t.Columns = append(t.Columns, column{name: name, Heading: inWords(name), IsNumber: isNumber && name != "pr"})
		t.HasNotes = t.HasNotes || name == "text"
	}
	for _, r := range rows {
		cells := make([]cell, len(t.Columns))
		for i, c := range t.Columns {
			cells[i] = t.cell(l.ForRow(r), r, c)
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}

func (t table) cell(l links, r record.Row, c column) cell {
	text := r.Text(c.name)
	yes, isBool := r.Value(c.name).(bool)
	_, isJSON := r.Value(c.name).(json.RawMessage)
	switch {
	case c.name == "prs" && text == "" && isNote(r):
		return cell{Items: []item{{Text: "Open this note", Href: l.changeByText(r.Text("text"))}}}
	case text == "", isBool && !yes && t.HasNotes:
		return cell{}
	case isBool && t.HasNotes:
		return cell{Class: "badges", Items: []item{badge(strings.ToLower(c.Heading))}}
	case isBool && yes:
		return cell{Label: c.Heading, Items: []item{{Text: "yes"}}}
	case isBool:
		return cell{Label: c.Heading, Items: []item{{Text: "no", Class: "muted"}}}
	case c.name == "text":
		return proseCell(l, text, "")
	case c.name == "markdown", strings.HasSuffix(c.name, "_text"):
		return proseCell(l, text, c.Heading)
	case isJSON:
		return cell{Label: c.Heading, Items: []item{{Text: render.Safe(text), Class: "breakable"}}}
	case c.IsNumber:
		return cell{Class: "number", Label: c.Heading, Items: []item{{Text: text}}}
	case isCategory(c.name, text):
		return cell{Class: "badges", Items: lists.Map(r.List(c.name), badge)}
	}

	items := l.Items(c.name, r.List(c.name))
	if c.name == "name" && r.Has("type") {
		items[0].Href, items[0].Class = l.named(r.Text("type"), text), "breakable"
		return cell{Class: "name", Items: items}
	}
	if href := l.Counted(r); href != "" && (c.name == "sig" || c.name == "minor") {
		items[0].Href = href
	}
	if c.name == "pr" && r.Optional("edit") == "deleted" { // its change may be gone with it
		items[0].Href = ""
	}
	if moment, err := time.Parse(time.RFC3339, text); err == nil {
		items[0].Text = moment.Format("2006-01-02 15:04") + " UTC"
	}
	for i := range items {
		// A browser would break v1.30.0-rc.1 or a date at a hyphen. What is longer may have to break, on a phone.
		if items[i].Class = "whole"; len(items[i].Text) > 28 {
			items[i].Class = "breakable"
		}
	}
	return cell{Label: c.Heading, Items: items}
}

// isCategory reports whether a column holds one of a few words, which are shown as badges.
func isCategory(column, value string) bool {
	switch column {
	case "kind": // of a change, and not of an object such as Ingress
		return slices.Contains(schema.Kinds(), schema.Kind(value))
	case "attention", "change", "edit", "event", "match", "rating", "role", "severity", "status", "support", "topic", "type":
		return true
	}
	return strings.HasSuffix(column, "_status")
}

// isNote reports whether a row's text is a note's, and not the title of a CVE or a summary.
func isNote(r record.Row) bool {
	category, evidence := r.Optional("kind")+r.Optional("topic"), r.Optional("evidence")
	isOfNotes := slices.Contains(schema.Kinds(), schema.Kind(category)) ||
		slices.Contains([]string{"action required", "regression", "notice"}, category)
	isFromANote := r.Has("event") && strings.HasSuffix(evidence, "note")
	isFromAList := r.Has("release") && evidence != "" && !strings.HasSuffix(evidence, "note")
	return r.Optional("text") != "" && !isFromAList && (isOfNotes || r.Optional("versions") != "" || isFromANote)
}

func proseCell(l links, text, label string) cell {
	start, rest := fold(unwrapLines(render.Safe(text)))
	return cell{Class: "prose", Label: label, Prose: l.prose(start), More: l.prose(rest)}
}

// A fact is a label with its values, in a list about one thing. One with no values is not shown.
type fact struct {
	Label string
	Items []item
}
