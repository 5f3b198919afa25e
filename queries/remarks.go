package queries

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/readonly"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/schema"
)

// A remark is a statement whose rows are sentences that go with the answer: gaps, or notices.
type remark struct {
	sql       template
	whenEmpty bool // it is run only if the answer has no rows

	gaps         []string // the names that its heading gives; none for a notice
	rowsAreNamed bool     // each row starts with the name of its gap, or with NULL for a notice; a third value may say that it is accepted
}

// A need is a kind of source that could hold a row of the answer.
type need struct {
	kind string
	when string // a condition in SQL
}

// needsRemarks returns the statement that says which of the needed sources are missing, empty or stale.
// Changelogs are needed unless the header says otherwise.
func (q *Question) needsRemarks(needs []need) []remark {
	var ofLabels []remark
	kinds := []string{"'changelog'"}
	for _, n := range needs {
		if n.kind == "nothing" {
			return nil
		}
		kinds = append(kinds, fmt.Sprintf("CASE WHEN %s THEN '%s' END", n.when, n.kind))
		if n.kind == "labels" && q.takesRelease("from") && q.takesRelease("to") {
			sql := fmt.Sprintf(embedded("gaps/labels.sql"), n.when)
			ofLabels = []remark{{sql: newTemplate(sql), gaps: []string{n.kind}}}
		}
	}
	ofAll := remark{sql: newTemplate(fmt.Sprintf(embedded("gaps/needs.sql"), strings.Join(kinds, ", "))), rowsAreNamed: true}
	return append([]remark{ofAll}, ofLabels...)
}

// takesRelease reports whether a parameter is one release.
func (q *Question) takesRelease(name string) bool {
	p, _ := q.param(name)
	return isRelease(p) && !p.List
}

// remark keeps a notice about a value, such as that a vendor's suffix was left off.
func (s *statement) remark(format string, args ...any) {
	s.say(Gap{Message: fmt.Sprintf(format, args...)})
}

// say keeps a sentence, once: as a gap if it has the name of one that bears on the question, and else as a notice.
func (s *statement) say(said Gap) {
	if said.Name != "" && !slices.Contains(s.q.notGaps, said.Name) {
		s.gaps = s.gaps.With(said)
	} else if !slices.Contains(s.notices, said.Message) {
		s.notices = append(s.notices, said.Message)
	}
}

// runRemarks runs the remarks that all questions have, and then this one's.
func (s *statement) runRemarks(ctx context.Context, tx pgx.Tx, isEmpty bool) error {
	remarks := []remark{{sql: newTemplate(embedded("gaps/unconcluded.sql")), gaps: []string{schema.GapStale}}}
	if s.hasRelease("from") && s.hasRelease("to") {
		remarks = append(remarks, remark{sql: newTemplate(embedded("gaps/not-loaded.sql")), rowsAreNamed: true})
	}
	remarks = slices.DeleteFunc(append(remarks, s.q.remarks...), func(r remark) bool { return r.whenEmpty && !isEmpty })

	statements := make([]readonly.Statement, len(remarks))
	for i, r := range remarks {
		statements[i].SQL, statements[i].Args = s.numbered(r.sql.withoutSemicolon())
	}
	results, err := readonly.QueryEach(ctx, tx, statements)
	if err != nil {
		return fmt.Errorf("a gap or notice of %s: %w", s.q.Name, err)
	}
	for i, r := range remarks {
		rows := results[i]
		if r.rowsAreNamed && len(rows.Columns) < 2 {
			return fmt.Errorf("%s: a statement for several gaps must give a name and a sentence", s.q.Name)
		}
		for _, said := range r.sentences(rows.Values, s.project == AllProjects) {
			s.say(said)
		}
	}
	return nil
}

func (s *statement) hasRelease(name string) bool {
	return s.q.takesRelease(name) && len(s.values[name]) > 0
}

// sentences returns what the rows say, each once; a notice has no name. A NULL says nothing.
// If the rows end in a project, a sentence ends in the projects that it is true of.
func (r remark) sentences(rows [][]any, endInProject bool) (all Gaps) {
	projects := map[Gap][]string{}
	for _, row := range rows {
		said := Gap{Message: render.Plain(row[0])}
		if r.rowsAreNamed {
			said = Gap{Name: render.Plain(row[0]), Message: render.Plain(row[1]), Accepted: len(row) > 2 && row[2] == true}
		} else if len(r.gaps) > 0 {
			said.Name = r.gaps[0]
		}
		if said.Message != "" {
			all = all.With(said)
			projects[said] = append(projects[said], render.Plain(row[len(row)-1]))
		}
	}
	if endInProject {
		for i, said := range all {
			all[i].Message = fmt.Sprintf("%s (%s)", said.Message, english.List(projects[said], 3))
		}
	}
	return all
}
