package plan

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/queries"
)

// values are a question's parameters. An empty one is left out.
type values map[string]string

// An asker asks questions about one project, in one transaction.
type asker struct {
	tx      pgx.Tx
	project string
}

// ask runs a question, and decodes its rows into a slice of structs by the names of the columns.
func (a *asker) ask(ctx context.Context, question string, given values, rows any) (*queries.Answer, error) {
	q, err := queries.Get(question)
	if err != nil {
		return nil, err
	}
	request := queries.Request{Values: map[string][]string{}}
	given["project"] = a.project
	for name, value := range given {
		if value != "" {
			request.Values[name] = []string{value}
		}
	}
	answer, err := q.Run(ctx, a.tx, request)
	if err != nil {
		return nil, err
	}
	a.project = answer.Project

	objects := make([]map[string]any, len(answer.Rows))
	for i, row := range answer.Rows {
		objects[i] = map[string]any{}
		for j, column := range answer.Columns {
			objects[i][column] = row[j]
		}
	}
	encoded, err := json.Marshal(objects)
	if err == nil {
		err = json.Unmarshal(encoded, rows)
	}
	if err != nil {
		return nil, fmt.Errorf("the answer to %s: %w", question, err)
	}
	return answer, nil
}

// appendNew adds the items that the list does not have yet.
func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
