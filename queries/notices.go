package queries

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/readonly"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

// A notice is a statement whose rows are sentences that go with the answer.
type notice struct {
	sql       template
	whenEmpty bool // it is run only if the answer has no rows
}

// remark keeps a sentence about a value, such as that a vendor's suffix was left off.
func (s *statement) remark(format string, args ...any) {
	if sentence := fmt.Sprintf(format, args...); !slices.Contains(s.remarks, sentence) {
		s.remarks = append(s.remarks, sentence)
	}
}

// runNotices returns the sentences of the notices that all questions have, and then of this one's.
func (s *statement) runNotices(ctx context.Context, tx pgx.Tx, isEmpty bool) ([]string, error) {
	notices := []notice{{sql: newTemplate(embedded("notices/unconcluded.sql"))}}
	if s.hasRelease("from") && s.hasRelease("to") {
		notices = append(notices, notice{sql: newTemplate(embedded("notices/gaps.sql"))})
	}
	notices = append(notices, s.q.notices...)

	var all []string
	for _, n := range notices {
		if n.whenEmpty && !isEmpty {
			continue
		}
		sql, args := s.numbered(n.sql)
		rows, err := readonly.Query(ctx, tx, sql, args)
		if err != nil {
			return nil, fmt.Errorf("a notice of %s: %w", s.q.Name, err)
		}
		all = append(all, sentences(rows.Values, s.project == AllProjects)...)
	}
	return all, nil
}

func (s *statement) hasRelease(name string) bool {
	p, _ := s.q.param(name)
	return isRelease(p) && !p.List && len(s.values[name]) > 0
}

// sentences returns what the rows of a notice say, each once. A NULL says nothing.
// If the rows end in a project, a sentence ends in the projects that it is true of.
func sentences(rows [][]any, endInProject bool) []string {
	var said []string
	projects := map[string][]string{}
	for _, row := range rows {
		sentence := render.Plain(row[0])
		if sentence != "" && !slices.Contains(said, sentence) {
			said = append(said, sentence)
		}
		projects[sentence] = append(projects[sentence], render.Plain(row[len(row)-1]))
	}
	if endInProject {
		for i, sentence := range said {
			said[i] = fmt.Sprintf("%s (%s)", sentence, english.List(projects[sentence], 3))
		}
	}
	return said
}
