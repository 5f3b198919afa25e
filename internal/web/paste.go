package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/plan"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

// unnamedFile stands for a file's name when the pasted text gives none.
const unnamedFile = "(pasted)"

// fileHeading is the line that head and tail print before each of several files.
var fileHeading = lazyregexp.New(`(?m)^==> (.{1,255}) <==[ \t\r]*(?:\n|\z)`)

// readPasted finds a project's names in one pasted file, or in several under their headings.
// Text with no name is an error, as such a path is for the command: it must not pass for checked.
func (v *visit) readPasted(subject inventory.Subject, text string) (*inventory.Inventory, error) {
	files := &inventory.Inventory{Subject: subject}
	add := func(name, content string) {
		if name != unnamedFile || strings.TrimSpace(content) != "" {
			files.Add(name, []byte(content))
		}
	}
	name, start := unnamedFile, 0
	for _, heading := range fileHeading.FindAllStringSubmatchIndex(text, -1) {
		add(name, text[start:heading[0]])
		name, start = render.Safe(text[heading[2]:heading[3]]), heading[1]
	}
	add(name, text[start:])

	if len(files.Names) > 0 {
		return files, nil
	}
	problem := "there is nothing to check in this: no manifest, no configuration or command line of " + shortName(v.Project) + ", and no PromQL"
	if failures := slices.Concat(files.Unread, files.AsText); len(failures) > 0 {
		problem = fmt.Sprintf("there is nothing to check in this: could not read %s (%s)", failures[0].File, render.Safe(failures[0].Reason))
	}
	return nil, &queries.ParamError{Param: "files", Problem: problem}
}

// A pastedLine is one line of the box. Each file's lines count from 1, and its heading has no number.
type pastedLine struct {
	file   string
	Number string
	ID     string // if a finding links to it
}

func numberLines(text string) (lines []pastedLine) {
	file, number := unnamedFile, 0
	for line := range strings.Lines(text) {
		if heading := fileHeading.FindStringSubmatch(line); heading != nil {
			file, number, lines = render.Safe(heading[1]), 0, append(lines, pastedLine{})
			continue
		}
		number++
		lines = append(lines, pastedLine{file: file, Number: strconv.Itoa(number)})
	}
	return lines
}

// markLines gives an ID to each line that has a finding, and returns the IDs by their FILE:LINE.
func markLines(lines []pastedLine, findings []plan.Finding) map[string]string {
	ids := map[string]string{}
	for _, f := range findings {
		ids[f.Place()] = ""
	}
	for i, line := range lines {
		if id, isFound := ids[line.file+":"+line.Number]; isFound && id == "" {
			lines[i].ID = "line-" + strconv.Itoa(i+1)
			ids[line.file+":"+line.Number] = lines[i].ID
		}
	}
	return ids
}
