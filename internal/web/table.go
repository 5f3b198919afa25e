package web

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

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

// newTable leaves out the hidden columns, and those that are empty or false in all of these rows.
func newTable(l links, rows []record, hidden ...string) table {
	var t table
	if len(rows) == 0 {
		return t
	}
	for _, name := range rows[0].columns {
		first := slices.IndexFunc(rows, func(r record) bool { return r.text(name) != "" && r.value(name) != false })
		leadsToNotes := name == "prs" && slices.ContainsFunc(rows, isNote)
		isForJoins := strings.HasSuffix(name, "_id")
		if slices.Contains(hidden, name) || isForJoins || first < 0 && !leadsToNotes {
			continue
		}
		_, isNumber := rows[max(first, 0)].value(name).(json.Number)
		t.Columns = append(t.Columns, column{name: name, Heading: inWords(name), IsNumber: isNumber && name != "pr"})
		t.HasNotes = t.HasNotes || name == "text"
	}
	for _, r := range rows {
		cells := make([]cell, len(t.Columns))
		for i, c := range t.Columns {
			cells[i] = t.cell(l.forRow(r), r, c)
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}

func (t table) cell(l links, r record, c column) cell {
	text := r.text(c.name)
	yes, isBool := r.value(c.name).(bool)
	_, isJSON := r.value(c.name).(json.RawMessage)
	switch {
	case c.name == "prs" && text == "" && isNote(r):
		return cell{Items: []item{{Text: "Open this note", Href: l.changeByText(r.text("text"))}}}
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
		badges := cell{Class: "badges"}
		for _, word := range r.list(c.name) {
			badges.Items = append(badges.Items, badge(render.Safe(word)))
		}
		return badges
	}

	items := l.items(c.name, r.list(c.name))
	if c.name == "name" && r.has("type") {
		items[0].Href, items[0].Class = l.named(r.text("type"), text), "breakable"
		return cell{Class: "name", Items: items}
	}
	if href := l.counted(r); href != "" && (c.name == "sig" || c.name == "minor") {
		items[0].Href = href
	}
	if c.name == "pr" && r.text("edit") == "deleted" { // its change may be gone with it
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
func isNote(r record) bool {
	category := r.text("kind") + r.text("topic")
	isOfNotes := slices.Contains(schema.Kinds(), schema.Kind(category)) ||
		slices.Contains([]string{"action required", "regression", "notice"}, category)
	isFromANote := r.has("event") && strings.HasSuffix(r.text("evidence"), "note")
	isFromAList := r.has("release") && r.text("evidence") != "" && !strings.HasSuffix(r.text("evidence"), "note")
	return r.text("text") != "" && !isFromAList && (isOfNotes || r.text("versions") != "" || isFromANote)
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
