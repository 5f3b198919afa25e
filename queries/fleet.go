package queries

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/lookup"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/readonly"
)

// IsAboutFleet reports whether the question takes a cluster. Its answer is private, and about every
// project unless one is given: until then @project is NULL.
func (q *Question) IsAboutFleet() bool {
	return slices.ContainsFunc(q.Params, func(p Param) bool { return p.Type == "cluster" })
}

// HasFleet reports whether any cluster is loaded.
func HasFleet(ctx context.Context, tx pgx.Tx) (found bool, err error) {
	err = tx.QueryRow(ctx, embedded("names/has-fleet.sql")).Scan(&found)
	return found, err
}

// resolveFleetProject takes any project that a cluster runs, loaded or not.
func (s *statement) resolveFleetProject(ctx context.Context, tx pgx.Tx) error {
	if s.project == "" || s.project == AllProjects {
		s.project = ""
		return nil
	}
	running, err := loadedNames(ctx, tx, "fleet-projects", "")
	if err != nil {
		return err
	}
	found, err := lookup.Project(s.project, running)
	if err != nil {
		return s.q.refuse(ParamError{Param: "project", Problem: err.Error()})
	}
	if found == "" {
		return s.q.refuse(ParamError{Param: "project", Problem: "no cluster runs " + s.project, Nearest: lookup.Nearest(s.project, running)})
	}
	s.project = found
	return nil
}

// countFailing returns how many rows fail a gate: all but those that have a value in the column that excuses them.
func (s *statement) countFailing(ctx context.Context, tx pgx.Tx, answer *Answer) (int, error) {
	if s.q.excusedBy == "" {
		return answer.Total, nil
	}
	column := slices.Index(answer.Columns, s.q.excusedBy)
	if column < 0 {
		return 0, fmt.Errorf("%s: its rows are excused by %s, which is none of its columns", s.q.Name, s.q.excusedBy)
	}
	if hasAllRows := len(answer.Rows) == answer.Total; hasAllRows {
		return len(slices.DeleteFunc(slices.Clone(answer.Rows), func(row []any) bool { return row[column] != nil })), nil
	}
	sql, args := s.numbered(s.q.sql.withoutSemicolon())
	counted, err := readonly.Query(ctx, tx, fmt.Sprintf(embedded("names/count-failing.sql"), sql, pgx.Identifier{s.q.excusedBy}.Sanitize()), args)
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(fmt.Sprint(counted.Values[0][0]))
}

var (
	timeAgo  = lazyregexp.New(`^(\d{1,4}) ?([smhdw])$`)
	timeUnit = map[string]time.Duration{"s": time.Second, "m": time.Minute, "h": time.Hour, "d": 24 * time.Hour, "w": 7 * 24 * time.Hour}

	// A time with no zone is in UTC. The second is how Postgres writes one.
	timeLayouts = []string{time.RFC3339, "2006-01-02T15:04:05Z07", "2006-01-02T15:04:05Z0700", "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly}
)

// parseTime reads a date, a time, or a span before now such as 7d.
func parseTime(s string) (string, error) {
	if match := timeAgo.FindStringSubmatch(s); match != nil {
		n, _ := strconv.Atoi(match[1]) // it is digits
		return time.Now().UTC().Add(-time.Duration(n) * timeUnit[match[2]]).Format(time.RFC3339Nano), nil
	}
	written := strings.ToUpper(strings.Replace(s, " ", "T", 1))
	if day, err := parseDate(s); err == nil {
		written = day
	}
	for _, layout := range timeLayouts {
		if t, err := time.Parse(layout, written); err == nil && t.UTC().Year() > 0 && t.UTC().Year() < 10000 {
			return t.UTC().Format(time.RFC3339Nano), nil
		}
	}
	return "", fmt.Errorf("%q is not a date such as 2025-10-01, a time such as 2025-10-01T08:00Z, or a span such as 7d or 12h", s)
}
