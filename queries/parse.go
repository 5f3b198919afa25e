package queries

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// reserved holds the flags of the query command itself.
var reserved = []string{"database-url", "data-dir", "format", "limit", "project", "file", "show-sql", "fail-on-rows", "accept-gap", "help"}

// Parse reads a question from the text of its file.
func Parse(name, text string) (*Question, error) {
	if !utf8.ValidString(text) {
		return nil, fmt.Errorf("%s: it is not UTF-8 text; save it as UTF-8", name)
	}
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	firstSQL := slices.IndexFunc(lines, isSQL)
	if firstSQL < 0 {
		return nil, fmt.Errorf("%s: there is no statement after the header", name)
	}
	q := &Question{Name: name}
	if err := q.readHeader(lines[:firstSQL]); err != nil {
		return nil, err
	}
	q.readStatements(lines[firstSQL:])
	return q, q.checkPlaceholders()
}

// isSQL reports whether a line is neither blank nor a comment.
func isSQL(line string) bool {
	line = strings.TrimSpace(line)
	return line != "" && !strings.HasPrefix(line, "--")
}

// comment returns what a comment line says, and the key and value of "-- key: value".
func comment(line string) (text, key, value string) {
	text = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(line), "--"))
	if key, value, ok := strings.Cut(text, ":"); ok {
		return text, key, strings.TrimSpace(value)
	}
	return text, "", ""
}

func (q *Question) readHeader(lines []string) error {
	var prose []string
	var needs []need
	for i, line := range lines {
		switch text, key, value := comment(line); key {
		case "param":
			if err := q.addParam(value); err != nil {
				return fmt.Errorf("%s:%d: %w", q.Name, i+1, err)
			}
		case "needs":
			if match := needsLine.FindStringSubmatch(value); match != nil {
				needs = append(needs, need{kind: match[1], when: cmp.Or(match[2], "true")})
			} else {
				prose = append(prose, text)
			}
		case "not a gap":
			q.notGaps = append(q.notGaps, value)
		case "excused by":
			q.excusedBy = value
		case "example":
			q.Example = value
		case "part of":
			q.PartOf = value
		case "project":
			if q.TakesAllProjects = value == "one or all"; !q.TakesAllProjects {
				prose = append(prose, text)
			}
		default:
			prose = append(prose, text)
		}
	}
	title, help, _ := strings.Cut(strings.TrimSpace(strings.Join(prose, "\n")), "\n")
	q.Title, q.Help = title, strings.TrimSpace(help)
	q.remarks = q.needsRemarks(needs)
	return nil
}

// needsLine matches, for example, `labels when @action_required`.
var needsLine = lazyregexp.New(`^([a-z-]+)(?: +when +(.+))?$`)

// paramLine matches, for example, `sig sig[] default=node: Only these SIGs.`
var paramLine = lazyregexp.New(`^(?P<name>[a-z][a-z0-9-]*)` +
	` +(?P<type>[\w-]+(?:\([^)]*\))?)(?P<list>\[\])?` +
	`(?: +(?P<required>required)| +default=(?P<default>"[^"]*"|[^\s:]+))?` +
	`(?::\s*(?P<help>.*))?$`)

func (q *Question) addParam(declaration string) error {
	match := paramLine.FindStringSubmatch(declaration)
	if match == nil {
		return fmt.Errorf("%q is not NAME TYPE [required | default=VALUE]: HELP", declaration)
	}
	part := func(name string) string { return match[paramLine.SubexpIndex(name)] }
	p := Param{
		Name:     part("name"),
		Type:     part("type"),
		List:     part("list") != "",
		Required: part("required") != "",
		Default:  strings.Trim(part("default"), `"`),
		Help:     part("help"),
	}
	if _, taken := q.param(p.Name); taken || slices.Contains(reserved, p.Name) {
		return fmt.Errorf("a parameter cannot be called %s: there is a --%[1]s already", p.Name)
	}
	if p.List && (p.Type == "flag" || p.Type == "json") {
		return fmt.Errorf("there is no list of %s", p.Type)
	}
	if _, err := typeOf(p); err != nil {
		return err
	}
	q.Params = append(q.Params, p)
	return nil
}

// readStatements reads the question's statement and its remarks. Each remark has a
// heading, which is only a comment unless the statement before it has ended in ";".
func (q *Question) readStatements(lines []string) {
	statements := [][]string{nil}
	ended := false
	for _, line := range lines {
		_, key, _ := comment(line)
		if isSQL(line) {
			ended = endOfStatement.MatchString(line)
		} else if ended && remarkHeading.MatchString(key) {
			statements = append(statements, nil)
		}
		last := len(statements) - 1
		statements[last] = append(statements[last], line)
	}

	q.sql = newTemplate(strings.Join(statements[0], "\n"))
	for _, lines := range statements[1:] {
		if _, key, _ := comment(lines[0]); slices.ContainsFunc(lines, isSQL) {
			r := remark{sql: newTemplate(strings.Join(lines, "\n")), whenEmpty: key == "notice when empty"}
			if names, isGap := strings.CutPrefix(key, "gap "); isGap {
				r.gaps = strings.Split(strings.ReplaceAll(names, " ", ""), ",")
				r.rowsAreNamed = len(r.gaps) > 1
			}
			q.remarks = append(q.remarks, r)
		}
	}
}

var remarkHeading = lazyregexp.New(`^(notice|notice when empty|gap [a-z][a-z0-9-]*(, *[a-z][a-z0-9-]*)*)$`)

// endOfStatement matches a line that ends in ";", but for a comment.
var endOfStatement = lazyregexp.New(`;\s*(--.*)?$`)

func (q *Question) checkPlaceholders() error {
	used := slices.Clone(q.sql.names)
	for _, r := range q.remarks {
		used = append(used, r.sql.names...)
	}
	for _, name := range used {
		if _, declared := q.param(name); !declared && name != "project" {
			return fmt.Errorf("%s: the statement uses @%s, which the header lacks; add a line such as: -- param: %[2]s text required: What it is", q.Name, name)
		}
	}
	return nil
}
