package main

import (
	"context"
	_ "embed"
	"slices"
	"strconv"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/plumbing/record"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

// proseColumn is the name that questions and views give to a note's text.
const proseColumn = "text"

// prColumns hold the numbers of PRs.
var prColumns = []string{"pr", "prs"}

// colors holds the values that matter, by their column: red to act on, yellow to read.
var colors = map[string]map[string]render.Color{
	"attention":       {"action required": render.Red, "deprecates or removes": render.Yellow},
	"action_required": {"true": render.Red},
	"event":           {"removed": render.Red, "locked": render.Yellow, "deprecated": render.Yellow, "renamed": render.Yellow},
	"kind":            {"known-issue": render.Yellow},
	"rating":          {"Critical": render.Red, "High": render.Red, "Medium": render.Yellow},
	"severity":        {"breaks": render.Red, "review": render.Yellow},
	"status":          {"confirmed": render.Red, "end-of-life": render.Red, "no fix yet": render.Red, "failed": render.Red, "refused": render.Red},
	"topic":           {"action required": render.Red, "cve": render.Red, "notice": render.Yellow, "known-issue": render.Yellow, "deprecation": render.Yellow},
	"type":            {"end-of-life": render.Red},
}

// showsMarks reports whether the result goes to a terminal that wants colour and links.
func (a *app) showsMarks() bool {
	understandsEscapes := a.getenv("TERM") != "" && a.getenv("TERM") != "dumb"
	return a.format == "table" && terminalWidth(a.stdout) > 0 && understandsEscapes && a.getenv("NO_COLOR") == ""
}

// marker returns the function that marks the values of rows with these columns.
func (a *app) marker(columns []string) func(row []any, column, value string) render.Mark {
	showsLinks := a.getenv("TERM") != "linux" // whose console prints the address as garbage
	return func(row []any, column, value string) render.Mark {
		mark := render.Mark{Color: colors[column][value]}
		if showsLinks && slices.Contains(prColumns, column) {
			mark.Link = a.links[prKey{record.Row{Columns: columns, Values: row}.Optional("project"), value}]
		}
		return mark
	}
}

// A prKey is a PR as an answer shows it. The project is empty unless the row has that column.
type prKey struct{ project, number string }

//go:embed sql/pr_addresses.sql
var prAddressesSQL string

// prLinks returns the addresses of the PRs in an answer. They cannot be made
// from the project's name, since a note may cite a PR of another repository.
func prLinks(ctx context.Context, tx pgx.Tx, answer *queries.Answer) (map[prKey]string, error) {
	var numbers []int32
	for _, column := range prColumns {
		if !slices.Contains(answer.Columns, column) {
			continue
		}
		for _, item := range record.All(answer.Columns, answer.Rows).Distinct(column) {
			if number, err := strconv.ParseInt(item, 10, 32); err == nil {
				numbers = append(numbers, int32(number))
			}
		}
	}

	links := map[prKey]string{}
	if len(numbers) == 0 {
		return links, nil
	}
	var pr prKey
	var address string
	rows, _ := tx.Query(ctx, prAddressesSQL, pgx.NamedArgs{"numbers": numbers}) // the rows report the error
	_, err := pgx.ForEachRow(rows, []any{&pr.project, &pr.number, &address}, func() error {
		links[pr] = address
		if pr.project == answer.Project {
			links[prKey{number: pr.number}] = address
		}
		return nil
	})
	return links, err
}
