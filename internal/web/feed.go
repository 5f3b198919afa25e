package web

import (
	"encoding/xml"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/record"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

// A newsItem is what one load found of one project, so that a chat gets one message and not one for each cluster.
type newsItem struct {
	At             time.Time
	Project, Title string
	Lines          []string
	clusters       []string
}

// recentNews returns the news of the last 30 days, newest first: of a cluster, or for "" of all.
func (v *visit) recentNews(cluster string) (items []newsItem) {
	news := v.ask("news", "since", "30d", "cluster", cluster)
	for _, rows := range lists.GroupBy(news.Rows, func(r record.Row) string { return r.Text("at") + r.Text("project") }) {
		at, err := time.Parse(time.RFC3339, rows[0].Text("at"))
		v.fail(err)
		item := newsItem{At: at, Project: rows[0].Text("project"), clusters: rows.Distinct("cluster")}
		things := lists.GroupBy(rows, newsLine)
		for _, same := range things {
			line := newsLine(same[0])
			if cluster == "" {
				line += " [" + english.List(same.Distinct("cluster"), 10) + "]"
			}
			item.Lines = append(item.Lines, line)
		}
		if item.Title = newsHeadline(things[0][0]); item.Project != "" {
			item.Title = shortName(item.Project) + ": " + item.Title
		}
		if len(things) > 1 {
			item.Title += fmt.Sprintf(", and %d more", len(things)-1)
		}
		items = append(items, item)
	}
	return items
}

// newsHeadline says a row of news in a few words, none of which is upstream's prose.
func newsHeadline(r record.Row) string {
	id, event, why := r.Text("id"), r.Text("event"), r.Text("why")
	switch kind := r.Text("type"); {
	case kind == "version" && why == "your upgrade":
		return "Now at " + id
	case kind == "version":
		return id + " " + why
	case kind == "patch" || event == "due":
		return fmt.Sprintf("%s (%s)", id, why)
	case kind == "regression":
		id = "Regression " + id
	case kind == "end-of-life":
		id = "The end of life of " + id
	}
	if event == "patchable" {
		event = "has a patch"
	}
	return fmt.Sprintf("%s %s (%s)", id, event, why)
}

func newsLine(r record.Row) string {
	line := newsHeadline(r)
	if fix := r.Text("fixed_in"); fix != "" && r.Text("event") != "cleared" {
		line += ", fixed in " + fix
	}
	start, _ := fold(strings.Join(strings.Fields(render.Safe(r.Text("text"))), " "))
	return line + ". " + start
}

type feed struct {
	XMLName xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	ID      string      `xml:"id"`
	Title   string      `xml:"title"`
	Updated time.Time   `xml:"updated"`
	Author  string      `xml:"author>name"`
	Link    feedLink    `xml:"link"`
	Entries []feedEntry `xml:"entry"`
}

type feedEntry struct {
	ID      string    `xml:"id"`
	Title   string    `xml:"title"`
	Updated time.Time `xml:"updated"`
	Link    feedLink  `xml:"link"`
	Summary string    `xml:"summary"`
}

// A feedLink is relative to the feed, since behind a proxy the server does not know its own name.
type feedLink struct {
	Href string `xml:"href,attr"`
}

func feedReply(v *visit) (reply, error) {
	cluster := v.Form.Get("cluster")
	items := v.recentNews(cluster)
	f := &feed{ID: "urn:changelogdb:news:" + url.QueryEscape(cluster), Title: "News of the fleet", Updated: time.Unix(0, 0).UTC(), Author: "changelogdb", Link: feedLink{"/fleet"}}
	if cluster != "" {
		f.Title = "News of " + cluster
	}
	if len(items) > 0 {
		f.Updated = items[0].At
	}
	const mostLines = 30
	for _, item := range items {
		if more := len(item.Lines) - mostLines; more > 0 {
			item.Lines = append(slices.Clone(item.Lines[:mostLines]), fmt.Sprintf("And %d more.", more))
		}
		since := item.At.Add(-time.Microsecond).Format(time.RFC3339Nano)
		f.Entries = append(f.Entries, feedEntry{
			ID:      fmt.Sprintf("%s:%d:%s", f.ID, item.At.UnixMicro(), url.QueryEscape(item.Project)),
			Title:   "[" + english.List(item.clusters, 3) + "] " + item.Title,
			Updated: item.At,
			Link:    feedLink{address("/q/news", with(valuesOf("since", since), "cluster", cluster))},
			Summary: strings.Join(item.Lines, "\n"),
		})
	}
	return f, nil
}

func (f *feed) send(w http.ResponseWriter) error {
	content, err := xml.MarshalIndent(f, "", "  ")
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/atom+xml; charset=utf-8")
	_, _ = w.Write(append([]byte(xml.Header), content...)) // it fails only if the client has left
	return nil
}
