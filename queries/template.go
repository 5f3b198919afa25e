package queries

import (
	"context"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A template is SQL cut at its placeholders: texts[0], names[0], texts[1], and so on.
type template struct {
	texts []string
	names []string // of parameters, so with - where the SQL has _
}

var (
	namedPlaceholder    = lazyregexp.New(`^@\w+`)
	numberedPlaceholder = lazyregexp.New(`^\$\d+`)
)

// newTemplate leaves it to pgx to know which @name is only text in a quote or a
// comment. pgx does not say where the others are, but it rewrites each as $1, $2
// and so on, and nothing else: they are where the two texts differ.
func newTemplate(sql string) template {
	sql = strings.TrimSpace(sql)
	rewritten, _, _ := pgx.NamedArgs{}.RewriteQuery(context.Background(), nil, sql, nil) // only strict arguments can fail

	var t template
	start := 0
	for at := 0; at < len(sql); {
		if sql[at] == rewritten[0] {
			at, rewritten = at+1, rewritten[1:]
			continue
		}
		placeholder := namedPlaceholder.FindString(sql[at:])
		if isParameter(sql[:at], placeholder[1:]) {
			t.texts = append(t.texts, sql[start:at])
			t.names = append(t.names, strings.ReplaceAll(placeholder[1:], "_", "-"))
			start = at + len(placeholder)
		}
		at += len(placeholder)
		rewritten = rewritten[len(numberedPlaceholder.FindString(rewritten)):]
	}
	t.texts = append(t.texts, sql[start:])
	return t
}

// isParameter tells a placeholder from an operator that ends in @, as in
// `search @@to_tsquery(...)` and `prs <@ARRAY[1]`, which pgx takes for one.
func isParameter(before, name string) bool {
	endsOperator := strings.HasSuffix(before, "@") || strings.HasSuffix(before, "<")
	isLowerCase := 'a' <= name[0] && name[0] <= 'z'
	return isLowerCase && !endsOperator
}

// finalSemicolon matches the end of a statement, and the comments after it.
var finalSemicolon = lazyregexp.New(`;(\s*--.*)*\s*$`)

// withoutSemicolon returns the template in a form that can stand inside another statement.
func (t template) withoutSemicolon() template {
	last := len(t.texts) - 1
	t.texts = append(slices.Clone(t.texts[:last]), finalSemicolon.ReplaceAllString(t.texts[last], ""))
	return t
}

// fill returns the SQL with each placeholder replaced.
func (t template) fill(replace func(name string) string) string {
	var sql strings.Builder
	for i, text := range t.texts {
		sql.WriteString(text)
		if i < len(t.names) {
			sql.WriteString(replace(t.names[i]))
		}
	}
	return sql.String()
}
