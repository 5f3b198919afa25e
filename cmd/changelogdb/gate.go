package main

import (
	"strings"

	"github.com/spf13/pflag"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

func addAcceptGap(flags *pflag.FlagSet) {
	flags.Var(&textValue{placeholder: "NAME", isList: true}, "accept-gap", "let the gate pass in spite of the gaps of these names")
	offer(flags, "accept-gap", schema.Gaps()...)
}

// acceptedGaps returns the names that --accept-gap gives. A slip must not go unnoticed until the gap appears.
func acceptedGaps(q *queries.Question, flags *pflag.FlagSet) ([]string, error) {
	return chosenFrom(q.GapNames(), flags, "accept-gap")
}

// gateError returns how a gate, such as --fail-on-rows, ends: nil only for a pass.
func gateError(gate string, gaps queries.Gaps, failingRows int, atLeast bool) error {
	switch gaps.Verdict(failingRows) {
	case queries.Fail:
		found := english.Count(failingRows, "row", "rows")
		if atLeast {
			found = "at least " + found
		}
		return exitf(exitRows, "%s: found %s", gate, found)
	case queries.Unknown:
		return exitf(exitGap, "%s cannot tell, since a gap could hide a row. Close each gap as it says, or accept the risk with --accept-gap %s",
			gate, strings.Join(gaps.Open(), ","))
	}
	return nil
}
