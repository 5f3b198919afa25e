package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/changelogdb/changelogdb/internal/readonly"
	"github.com/changelogdb/changelogdb/internal/render"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

const queryHelp = `Usage: changelogdb query                         list the questions
       changelogdb query NAME [--PARAMETER ...]  ask one; NAME --help explains it
       changelogdb query --file MY.sql [--PARAMETER ...]

Examples:
  changelogdb query regressions --sig network
  changelogdb query exposure --release 1.28.11 --fail-on-rows
`

func queryFlags() *pflag.FlagSet {
	flags := newFlagSet()
	flags.String("project", "", "ask about this `OWNER/NAME` (default: the only project loaded, else Kubernetes)")
	flags.String("file", "", "run the question in this .sql `FILE`, read-only")
	flags.Bool("show-sql", false, "print the statement with its values, and do not run it")
	flags.Bool("fail-on-rows", false, "exit with 4 if there is any row")
	return flags
}

func (a *app) query(ctx context.Context, args []string) error {
	q, err := a.findQuestion(args)
	if err != nil {
		return usageError(err.Error())
	}
	if q == nil {
		if err := a.parseNoArgs("query", queryHelp, queryFlags(), args); err != nil {
			return err
		}
		return a.listQuestions()
	}

	flags := paramFlags(q)
	flags.AddFlagSet(queryFlags())
	rest, err := a.parse("query "+q.Name, questionHelp(q), flags, args)
	if len(rest) > 1 || len(rest) > 0 && flags.Changed("file") {
		err = usagef("%q is not a flag; put values after their flags, in quotes if they have spaces", rest[len(rest)-1])
	}
	if is[usageError](err) && q.Example != "" {
		return fmt.Errorf("%w\nExample: %s", err, q.Example)
	} else if err != nil {
		return err
	}
	typed := map[string]string{}
	flags.VisitAll(func(f *pflag.Flag) {
		if f.Changed {
			typed[f.Name] = f.Value.String()
		}
	})
	statement, err := q.Bind(typed)
	if err != nil {
		return err
	}

	var rows render.Rows
	showSQL := typed["show-sql"] == "true"
	err = a.withReader(ctx, func(tx pgx.Tx) error {
		if err := migrate.Check(ctx, tx); err != nil {
			return err
		}
		if err := statement.Resolve(ctx, tx); err != nil || showSQL {
			return err
		}
		sql, args := statement.SQL()
		rows, err = readonly.Query(ctx, tx, sql, args)
		return err
	})
	if err != nil {
		return err
	}
	if showSQL {
		return a.print(statement.String() + "\n")
	}
	if len(rows.Values) == 0 && a.format == "table" && !flags.Changed("file") {
		a.notef("No rows. For what that does and does not mean: changelogdb query %s --help", q.Name)
		return nil
	}
	if err := a.printRows(rows); err != nil || typed["fail-on-rows"] != "true" || len(rows.Values) == 0 {
		return err
	}
	return rowsFound(len(rows.Values))
}

// findQuestion returns the question that args name, or nil. Its own flags are
// not known yet, so this is a first pass that skips them.
func (a *app) findQuestion(args []string) (*queries.Question, error) {
	flags := queryFlags()
	flags.AddFlagSet(a.flagSet())
	flags.BoolP("help", "h", false, "")
	flags.ParseErrorsAllowlist.UnknownFlags = true
	_ = flags.Parse(args) // the second pass reports what is wrong

	if path, _ := flags.GetString("file"); path != "" {
		raw, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		return queries.Parse(path, string(text))
	}
	if flags.NArg() > 0 {
		return queries.Get(flags.Arg(0))
	}
	return nil, nil
}

func paramFlags(q *queries.Question) *pflag.FlagSet {
	flags := newFlagSet()
	for _, p := range q.Params {
		if p.Type == "flag" {
			flags.Bool(p.Name, p.Default == "true", p.Help)
			continue
		}
		kind, choices, _ := strings.Cut(strings.TrimPrefix(p.Type, "upper-"), "(")
		help := p.Help
		if choices != "" {
			help += " One of " + strings.ReplaceAll(strings.TrimSuffix(choices, ")"), ",", ", ") + "."
		}
		if p.Required {
			help += " Required."
		}
		flags.Var(&paramValue{p.Default, strings.ToUpper(kind)}, p.Name, help)
	}
	return flags
}

// A paramValue is a string flag that shows its parameter's type in help.
type paramValue struct{ value, kind string }

func (v *paramValue) String() string     { return v.value }
func (v *paramValue) Type() string       { return v.kind }
func (v *paramValue) Set(s string) error { v.value = s; return nil }

func questionHelp(q *queries.Question) string {
	help := fmt.Sprintf("Usage: changelogdb query %s [flags]\n\n%s\n", q.Name, q.Title)
	for paragraph := range strings.SplitSeq(q.Help, "\n\n") {
		if paragraph != "" {
			help += "\n" + strings.Join(render.Wrap(paragraph, helpWidth-1), "\n") + "\n"
		}
	}
	if q.Example != "" {
		help += "\nExample:\n  " + q.Example + "\n"
	}
	return help
}

func (a *app) listQuestions() error {
	rows := render.Rows{Columns: []string{"name", "question"}}
	var errs []error
	for _, name := range queries.Names() {
		q, err := queries.Get(name)
		if errs = append(errs, err); err == nil {
			rows.Values = append(rows.Values, []any{q.Name, q.Title})
		}
	}
	if err := errors.Join(append(errs, a.printRows(rows))...); err != nil {
		return err
	}
	if a.format == "table" {
		a.notef("\nFor one question's parameters: changelogdb query NAME --help")
	}
	return nil
}
