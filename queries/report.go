package queries

import (
	"bytes"
	"context"
	"encoding/json"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

// A Report is an answer with all that an audit needs to judge it.
type Report struct {
	Question   string          `json:"question"`
	Parameters map[string]any  `json:"parameters"` // as they were used
	Project    string          `json:"project"`
	AskedAt    time.Time       `json:"asked_at"`
	Sources    []Source        `json:"sources"`
	Gaps       Gaps            `json:"gaps"`
	Notices    []string        `json:"notices"`
	Verdict    Verdict         `json:"verdict"`
	Rows       json.RawMessage `json:"rows"`
}

// A Source is one that is loaded for a project, or that could not be. A fleet file has "fleet" as its project and its kind.
type Source struct {
	Project         string     `json:"project"`
	Kind            string     `json:"kind"`
	Source          string     `json:"source"`
	LastGoodCheckAt *time.Time `json:"last_good_check_at"`
	AgeSeconds      *int64     `json:"age_seconds"`
	Trouble         *string    `json:"trouble"`
}

// NewReport starts the report of an answer, in the transaction that gave it. [Report.Finish] ends it.
func (q *Question) NewReport(ctx context.Context, tx pgx.Tx, answer *Answer) (*Report, error) {
	r := &Report{Question: q.Name, Parameters: map[string]any{}, Project: answer.Project, AskedAt: time.Now().UTC().Truncate(time.Second)}
	for _, p := range q.Params {
		r.Parameters[p.Name] = asJSON(p, answer.Values[p.Name])
	}
	args := pgx.NamedArgs{"project": answer.Project, "with_fleet": q.IsAboutFleet()}
	rows, _ := tx.Query(ctx, embedded("gaps/sources.sql"), args) // the rows report the error
	var err error
	r.Sources, err = pgx.CollectRows(rows, pgx.RowToStructByName[Source])
	for _, source := range r.Sources {
		if at := source.LastGoodCheckAt; at != nil {
			*at = at.UTC()
		}
	}
	return r, err
}

// Finish adds what the answer says by now, since a caller may have added gaps and accepted some.
func (r *Report) Finish(answer *Answer, failingRows int) error {
	r.Gaps, r.Notices = append(Gaps{}, answer.Gaps...), append([]string{}, answer.Notices...)
	r.Verdict = answer.Gaps.Verdict(failingRows)
	var rows bytes.Buffer
	err := render.Write(&rows, render.Rows{Columns: answer.Columns, Values: answer.Rows}, "json")
	r.Rows = rows.Bytes()
	return err
}

func asJSON(p Param, values []string) any {
	switch {
	case len(values) == 0:
		return nil
	case p.List:
		return values
	case p.Type == "flag" || p.Type == "json":
		return json.RawMessage(values[0])
	}
	return values[0]
}
