package markdown

// A Section is a heading and the lines up to the next heading of any level.
type Section struct {
	Heading Line // blank for the lines above the first heading
	Lines   []Line
}

// Sections cuts lines at their headings. The first section has no heading, and may have no lines.
func Sections(lines []Line) []Section {
	var (
		sections []Section
		heading  Line
		start    int
	)
	for i, l := range lines {
		if l.Kind == Heading {
			sections = append(sections, Section{heading, lines[start:i:i]})
			heading, start = l, i+1
		}
	}
	return append(sections, Section{heading, lines[start:]})
}
