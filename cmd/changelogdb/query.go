package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

const queryHelp = `Usage: changelogdb query                         list the questions
       changelogdb query NAME [--PARAMETER ...]  ask one; NAME --help explains it
       changelogdb query --file MY.sql [--PARAMETER ...]

Required parameters may be given in order, without their flags. A question with
none takes its first parameter so.

Examples:
  changelogdb query regressions --sig network
  changelogdb query upgrade 1.27.8 1.32
  changelogdb query exposure --release 1.28.11 --fail-on-rows
`

func queryFlags() *pflag.FlagSet {
	flags := newFlagSet()
	flags.String("project", "", "ask about this `OWNER/NAME`, or NAME alone (default: the only project loaded, else Kubernetes)")
	flags.String("file", "", "run the question in this .sql `FILE`, read-only")
	flags.Bool("show-sql", false, "print the statement with its values, and do not run it")
	flags.Bool("fail-on-rows", false, "exit with 4 if there is any row, and with 6 if a gap could hide one")
	addAcceptGap(flags)
	return flags
}

func (a *app) query(ctx context.Context, args []string) error {
	q, err := a.findQuestion(args)
	if err != nil {
		return usageError(err.Error())
	}
	if q == nil {
		if err := a.parseNoArgs("query", queryHelp, queryFlags(), args, formatReport); err != nil {
			return err
		}
		if a.format == formatReport {
			return usageError("--format report needs a question, such as: changelogdb query exposure 1.31.4 --format report")
		}
		return a.listQuestions()
	}

	flags, err := a.parseQuestion(q, args)
	if exitCodeOf(err) == exitUsage && q.Example != "" {
		return fmt.Errorf("%w\nExample: %s", err, q.Example)
	} else if err != nil {
		return err
	}
	isCanned := !flags.Changed("file")
	showSQL, _ := flags.GetBool("show-sql")
	isGate, _ := flags.GetBool("fail-on-rows")
	if showSQL && isGate {
		return usageError("--show-sql runs nothing, so --fail-on-rows would always pass; give one of them")
	}
	accepted, err := acceptedGaps(q, flags)
	if err != nil {
		return err
	}
	request := queries.Request{
		Values:   typedValues(q, flags),
		Limit:    a.limit,
		CountAll: isCanned, // a user's statement may have no end
		DryRun:   showSQL,
	}
	if err := q.Check(request.Values); err != nil { // before a database is started for it
		return err
	}
	answer, err := a.ask(ctx, q, func(tx pgx.Tx) (*queries.Answer, error) { return q.Run(ctx, tx, request) })
	if err != nil {
		return err
	}
	answer.Gaps.Accept(accepted)
	switch {
	case showSQL:
		a.printGaps(answer.Gaps)
		a.printNotices(answer.Notices)
		return a.print(answer.SQL + "\n")
	case answer.Total == 0 && a.format == "table" && isCanned:
		a.printGaps(answer.Gaps)
		a.notef("No rows. For what that does and does not mean: changelogdb query %s --help", q.Name)
		a.printNotices(answer.Notices)
	default:
		err = a.printAnswer(answer, answer.Failing)
	}
	if err != nil || !isGate {
		return err
	}
	return gateError("--fail-on-rows", answer.Gaps, answer.Failing, answer.TotalIsLowerBound)
}

// parseQuestion returns the flags of a question, with the values that args give them.
func (a *app) parseQuestion(q *queries.Question, args []string) (*pflag.FlagSet, error) {
	flags := paramFlags(q)
	flags.AddFlagSet(queryFlags())
	if q.TakesAllProjects {
		flags.Lookup("project").Usage += "; or about all"
	} else if q.IsAboutFleet() {
		flags.Lookup("project").Usage = "ask only about this project, as `OWNER/NAME` or NAME"
	}
	values, err := a.parse("query "+q.Name, questionHelp(q), flags, args, formatReport)
	if err != nil {
		return nil, err
	}
	if !flags.Changed("file") && len(values) > 0 {
		values = values[1:] // the question's name
	}
	return flags, setInOrder(q, flags, values)
}

// findQuestion returns the question that args name, or nil. Its own flags are
// not known yet, so this is a first pass that skips them.
func (a *app) findQuestion(args []string) (*queries.Question, error) {
	flags := queryFlags()
	flags.AddFlagSet(a.sharedFlags())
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

func questionHelp(q *queries.Question) string {
	help := fmt.Sprintf("Usage: changelogdb query %s [flags]\n\n%s\n", synopsis(q), q.Title)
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
	questions, err := listedQuestions()
	if err != nil {
		return err
	}
	for _, q := range questions {
		rows.Values = append(rows.Values, []any{q.Name, q.Title})
	}
	if err := a.printRows(rows); err != nil {
		return err
	}
	if a.format == "table" {
		a.notef("\nFor one question's parameters: changelogdb query NAME --help")
	}
	return nil
}

// listedQuestions returns the questions that people ask directly.
func listedQuestions() ([]*queries.Question, error) {
	var listed []*queries.Question
	for _, name := range queries.Names() {
		q, err := queries.Get(name)
		if err != nil {
			return nil, err
		}
		if q.PartOf == "" {
			listed = append(listed, q)
		}
	}
	return listed, nil
}
