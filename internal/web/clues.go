package web

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// clues are the things in a text that have an answer of their own. Only the database can tell which are real.
type clues struct {
	advisories, prs, versions []string
	words                     []string // that may be names
	kinds                     []string // of objects
	hasMore                   bool     // there are words besides the ids and versions
}

var (
	advisoryClue = lazyregexp.New(`(?i)\b(CVE-\d{4}-\d{4,}|GHSA(?:-[0-9a-z]{4}){3}|GO-\d{4}-\d{4,})\b`)
	// A number within a text is as likely a port or a count, so it needs a sign or a word before it.
	prClue = lazyregexp.New(`(?i)(https?://\S+/pull/\d+|\b[\w.-]+/[\w.-]+#\d+)\S*|(?:\b(?:PR|pull request)[ :#-]*|#)(\d{1,9})\b|^(\d{1,9})$`)
	// What stands around it keeps out go1.22.5 and 10.0.0.1.
	versionClue = lazyregexp.New(`(?i)(?:^|[\s("':=@])(v?\d+\.\d+(?:\.x|\.\d+(?:[-+][\w.+~-]*\w)?)?)(?:$|[\s)"',;:]|\.(?:\s|$))`)
	// A flag, an API version, a name in snake_case or one in CamelCase.
	nameClue = lazyregexp.New(`\B--[a-z][\w.-]*\w|\b[a-z][a-z0-9.-]*/v\d+(?:(?:alpha|beta)\d+)?\b|\b[a-z]+(?:_[a-z0-9]+)+|\b[A-Z][a-z0-9]*[A-Z]\w+`)
	kindClue = lazyregexp.New(`\b[Kk]ind"?[ :=]+"?([A-Z]\w+)`)
)

// readClues takes only the first few of each sort, since each costs a question.
func readClues(text string) (c clues) {
	const few, manyWords = 3, 200
	rest := text
	take := func(pattern *lazyregexp.Regexp, most int) (found []string) {
		for _, match := range pattern.FindAllStringSubmatch(rest, -1) {
			clue := match[0]
			if len(match) > 1 {
				clue = strings.Join(match[1:], "") // one group has matched
			}
			found = append(found, clue)
		}
		found = lists.Distinct(found)
		return found[:min(len(found), most)]
	}
	c.words, c.kinds = take(nameClue, manyWords), take(kindClue, few)
	c.advisories, rest = take(advisoryClue, few), advisoryClue.ReplaceAllString(rest, " ")
	c.prs, rest = take(prClue, few), prClue.ReplaceAllString(rest, " ")
	c.versions, rest = take(versionClue, few), versionClue.ReplaceAllString(rest, " ")
	c.hasMore = strings.TrimSpace(rest) != ""
	return c
}
