package web

import (
	"bytes"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

// contentTypes holds the formats of the command line.
var contentTypes = map[string]string{
	"json":     "application/json",
	"report":   "application/json",
	"csv":      "text/csv; charset=utf-8",
	"markdown": "text/plain; charset=utf-8",
	"table":    "text/plain; charset=utf-8",
}

// extensions holds the formats that a browser saves as a file.
var extensions = map[string]string{"json": ".json", "csv": ".csv", "markdown": ".md"}

// A download is what a command would print, byte for byte.
type download struct {
	name, format string
	content      []byte
	gaps         queries.Gaps
	notices      []string // what it would print to standard error
}

func (v *visit) download(q *queries.Question, given url.Values) (reply, error) {
	d := &download{name: q.Name, format: given.Get("format")}
	if contentTypes[d.format] == "" {
		return nil, &queries.ParamError{Param: "format", Problem: fmt.Sprintf("%.40q is not one of json, csv, markdown, table, report", d.format)}
	}
	limit, wrong := wholeNumber(given, "limit", 0)
	if wrong != nil {
		return nil, wrong
	}
	answer, err := q.Run(v.Context(), v.tx, queries.Request{Values: ownValues(given), Limit: limit})
	if err != nil {
		return nil, err
	}
	var content bytes.Buffer
	if d.format == "report" {
		err = v.writeReport(&content, q, answer)
	} else {
		err = render.Write(&content, render.Rows{Columns: answer.Columns, Values: answer.Rows}, d.format)
	}
	d.content, d.gaps, d.notices = content.Bytes(), answer.Gaps, answer.Notices
	return d, err
}

func (v *visit) writeReport(w io.Writer, q *queries.Question, answer *queries.Answer) error {
	report, err := q.NewReport(v.Context(), v.tx, answer)
	if err != nil {
		return err
	}
	if err := report.Finish(answer, answer.Failing); err != nil {
		return err
	}
	return render.WriteObject(w, report)
}

func (d *download) send(w http.ResponseWriter) error {
	w.Header().Set("Content-Type", contentTypes[d.format])
	if extension, isFile := extensions[d.format]; isFile {
		w.Header().Set("Content-Disposition", `attachment; filename="`+d.name+extension+`"`)
	}
	for _, gap := range d.gaps {
		w.Header().Add("Changelogdb-Gap", gap.Name)
		w.Header().Add("Changelogdb-Notice", mime.QEncoding.Encode("utf-8", gap.String()))
	}
	for _, notice := range d.notices {
		w.Header().Add("Changelogdb-Notice", mime.QEncoding.Encode("utf-8", notice)) // which leaves printable ASCII as it is
	}
	_, _ = w.Write(d.content) // it fails only if the client has left
	return nil
}
