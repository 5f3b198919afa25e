package parse

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/schema"
)

const exampleProject = "acme/kettle"

// inputColumns make a changelog of the first cell of a table's row, by the title of that column.
var inputColumns = map[string]func(cell string) (string, Options){
	"Release heading": func(cell string) (string, Options) {
		return cell + "\n\n- Tea.", Options{Project: exampleProject}
	},
	"Line below the heading": func(cell string) (string, Options) {
		return "## 1.2.0\n\n" + cell + "\n\n- Tea.", Options{Project: exampleProject}
	},
	"Heading or label": func(cell string) (string, Options) {
		return "## 1.2.0\n\n" + cell + "\n\n- Tea.", Options{Project: exampleProject}
	},
	"File name": func(cell string) (string, Options) {
		return "- Tea.", Options{Project: exampleProject, Name: cell}
	},
	"Note": func(cell string) (string, Options) {
		return "## 1.2.0\n- " + cell, Options{Project: exampleProject}
	},
	"Note of Kubernetes": func(cell string) (string, Options) {
		return "# v1.70.0\n- " + cell, Options{Project: schema.Kubernetes}
	},
}

func resultCell(t *testing.T, column string, r *Release, e schema.Entry) string {
	t.Helper()
	var values []string
	switch column {
	case "Release":
		values = append(values, cmp.Or(r.Version.String(), e.GuidesTo.String(), "none"))
		if !r.Alias.IsZero() {
			values = append(values, "also "+r.Alias.String())
		}
		if r.Yanked {
			values = append(values, "yanked")
		}
		if r.Unreleased {
			values = append(values, "unreleased")
		}
	case "Date":
		if !r.Date.IsZero() {
			values = append(values, r.Date.Format(time.DateOnly))
		}
	case "Kind":
		values = append(values, string(e.Kind))
	case "Marks":
		for _, mark := range e.Marks {
			values = append(values, string(mark))
		}
	case "Section":
		values = append(values, e.Section)
	case "Text":
		values = append(values, strings.ReplaceAll(e.Text, "\n", "<br>"))
	case "PRs":
		for _, pr := range e.PRs {
			repository := strings.TrimPrefix(strings.TrimPrefix(pr.Repository, exampleProject), schema.Kubernetes)
			values = append(values, fmt.Sprintf("%s#%d", repository, pr.Number))
		}
	case "Authors":
		values = e.Authors
	case "SIGs":
		for _, sig := range e.SIGs {
			values = append(values, string(sig))
		}
	default:
		t.Fatalf("the manual has a column %q that this test does not know", column)
	}
	return strings.Join(values, ", ")
}

// resultRows returns a table's row for each entry of a changelog.
func resultRows(t *testing.T, text string, opts Options, columns []string) (rows [][]string) {
	t.Helper()
	doc, err := Parse(strings.ReplaceAll(text, "URL", "https://github.com/"+opts.Project), opts)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range doc.Releases {
		for _, e := range r.Entries {
			var row []string
			for _, column := range columns {
				row = append(row, strings.ReplaceAll(resultCell(t, column, r, e), "https://github.com/"+opts.Project, "URL"))
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func cells(row string) []string { return strings.Split(strings.Trim(row, "| "), " | ") }

func tableRow(cells []string) string {
	return strings.ReplaceAll("| "+strings.Join(cells, " | ")+" |", "|  ", "| ")
}

// TestManual reads each example in the manual, and checks the results beside it.
// An example is the first cell of a row, or a block of Markdown just above a table.
func TestManual(t *testing.T) {
	checkExamples(t, "../../../docs/reading.md")
	checkExamples(t, "../../../testdata/more-forms.txt")
}

func checkExamples(t *testing.T, path string) {
	t.Helper()
	const opening = "```markdown\n"
	paragraphs := strings.Split(golden.Read(t, path), "\n\n")
	examples := 0
	for i, paragraph := range paragraphs {
		if !strings.HasPrefix(paragraph, "| ") {
			continue
		}
		lines := strings.Split(strings.TrimSuffix(paragraph, "\n"), "\n")
		columns, table := cells(lines[0]), slices.Clone(lines[:2])
		if changelog, ok := inputColumns[columns[0]]; ok {
			for _, line := range lines[2:] {
				input, _, _ := strings.Cut(strings.TrimPrefix(line, "| "), " |")
				text, opts := changelog(strings.Trim(input, "`"))
				rows := resultRows(t, text, opts, columns[1:])
				if len(rows) != 1 {
					t.Fatalf("%s gives %q, not one entry", input, rows)
				}
				table = append(table, tableRow(append([]string{input}, rows[0]...)))
			}
		} else if above := strings.Join(paragraphs[:i], "\n\n"); strings.HasSuffix(above, "```") {
			block := strings.TrimSuffix(above[strings.LastIndex(above, opening)+len(opening):], "```")
			for _, row := range resultRows(t, block, Options{Project: exampleProject}, columns) {
				table = append(table, tableRow(row))
			}
		} else {
			continue
		}
		examples += len(table) - 2
		paragraphs[i] = strings.Join(table, "\n")
	}
	if examples == 0 {
		t.Error("the manual has no examples")
	}
	golden.Check(t, path, strings.TrimSuffix(strings.Join(paragraphs, "\n\n"), "\n")+"\n")
}
