package web

import (
	"cmp"
	"fmt"
	"net/http"
	"path"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/record"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

func changePage(v *visit) (reply, error) {
	param, value := "pr", cmp.Or(v.PathValue("pr"), v.Form.Get("pr"))
	if value == "" {
		param, value = "text", v.Form.Get("text")
	}
	notes, _ := v.try("change", param, value)
	if notes.Total == 0 {
		return nil, &refusal{status: http.StatusNotFound, title: "There is no such change here", Advice: v.noSuchChange(cmp.Or(spellings[param], param), value)}
	}
	minors := v.ask("change-minors", param, value)

	title := "A change with no PR"
	if param == "pr" {
		title = "Change #" + notes.Used("pr")
	} else if prs := notes.Rows.Distinct("prs"); len(prs) > 0 {
		title = "Change #" + prs[0]
	}
	changes := lists.Map(notes.Rows.GroupBy("change"), func(same record.Rows) change {
		return change{Notes: same, Minors: minors.Rows.Having("change", same[0].Text("change"))}
	})
	return v.page("change", title, data{"Changes": changes, "Remarks": v.Remarks(notes, minors)}), nil
}

func (l links) noSuchChange(what, value string) string {
	return fmt.Sprintf("No loaded note of %s has the %s %.80q. Many PRs have no release note, and a new one may not be loaded yet.", l.Project, what, value)
}

// A change has its rows of the questions change and change-minors. One PR can have made several.
type change struct{ Notes, Minors record.Rows }

// Main returns the note that stands for the change.
func (c change) Main() record.Row { return append(c.Notes.Flagged("is_main"), c.Notes[0])[0] }

// Heirs returns the minors at the end that only inherit the change, of which there may be dozens.
func (c change) Heirs() record.Rows { return c.Minors[len(c.Shown()):] }

// Shown returns the minors before those.
func (c change) Shown() record.Rows {
	inherits := func(r record.Row) bool { return r.Text("release") != "" && r.Text("status") != "listed" }
	shown := len(c.Minors)
	for shown > 1 && inherits(c.Minors[shown-1]) {
		shown--
	}
	return c.Minors[:shown]
}

// outsideLinks names each address by its last part.
func outsideLinks(prefix string, addresses []string) []item {
	return lists.Map(lists.Filter(addresses, isWebAddress), func(address string) item {
		return item{Text: prefix + render.Safe(path.Base(address)), Href: address}
	})
}
