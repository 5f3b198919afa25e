package facts

import (
	"fmt"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// sections returns each match of a pattern, which has one group, with the text up to the next.
func sections(text string, start *lazyregexp.Regexp) (found []section) {
	places := start.FindAllStringSubmatchIndex(text, -1)
	for i, at := range places {
		end := len(text)
		if i+1 < len(places) {
			end = places[i+1][0]
		}
		found = append(found, section{text[at[2]:at[3]], text[at[1]:end]})
	}
	return found
}

type section struct{ name, text string }

var (
	// It is a cell of a table in the older layout.
	metricName       = lazyregexp.New(`<(?:td|div) class="metric_name">\s*([\w:]+)\s*<`)
	metricDeprecated = lazyregexp.New(`class="metric_deprecated_version">(?:<label.*?</label><span>)?(\d{1,4}\.\d{1,3})\.\d`)
	generatedFor     = lazyregexp.New(`\(auto-generated v(\d{1,4}\.\d{1,3})\)`)
)

// readMetrics reads the manual's page of metrics.
func (f *referenceFile) readMetrics(text string) {
	f.evidence = "metrics page"
	// A page that was made from the code of another minor may lack a metric that this one has.
	how := names.Listed
	if m := generatedFor.FindStringSubmatch(text); m != nil && schema.Minor(m[1]) != f.minor {
		how = names.Shown
	}
	for _, metric := range sections(text, metricName) {
		var more []names.Observation
		if m := metricDeprecated.FindStringSubmatch(metric.text); m != nil {
			more = append(more, names.Observation{Says: names.Deprecated, Minor: schema.Minor(m[1])})
		}
		f.has(how, names.Thing{Type: schema.TypeMetric, Name: metric.name}, more...)
	}
}

var (
	pageTitle  = lazyregexp.New(`(?m)^title: *"?([\w-]+)"?\s*$`)
	flagCell   = lazyregexp.New(`<td colspan="2">\s*(?:-\w, )?(--[\w.-]+)`)
	gateOption = lazyregexp.New(`\b(\w+)=true\|false \(`)
	allPlugins = lazyregexp.New(`list of admission plugins: (\w+(?:, \w+)*)\.`)
)

// readFlags reads the manual's page of a program, which leaves out its hidden flags.
func (f *referenceFile) readFlags(text, program string) error {
	f.evidence = "flags page"
	if m := pageTitle.FindStringSubmatch(text); m != nil && m[1] != program {
		return fmt.Errorf("expected the page of %s, but its title is %s", program, m[1])
	}
	for _, flag := range sections(text, flagCell) {
		how := names.Shown
		if strings.Contains(strings.ToLower(flag.text), "deprecated") {
			how = names.ShownDeprecated
		}
		f.has(how, names.Thing{Type: schema.TypeFlag, Name: strings.ReplaceAll(flag.name, "_", "-"), Program: program})
	}
	// The kubelet's page, for one, was kept by hand, and has gates that were gone.
	if program != profile.APIServer || f.Facts == nil {
		return nil
	}
	for _, gate := range gateOption.FindAllStringSubmatch(text, -1) {
		f.has(names.Shown, names.Thing{Type: schema.TypeFeatureGate, Name: gate[1]})
	}
	if m := allPlugins.FindStringSubmatch(text); m != nil {
		for plugin := range strings.SplitSeq(m[1], ", ") {
			f.has(names.Listed, names.Thing{Type: schema.TypeAdmissionPlugin, Name: plugin})
		}
	}
	return nil
}

var (
	keyHeading = lazyregexp.New("(?m)^### +`?([a-z0-9.-]+/[\\w.*\\[\\]-]+)`?")
	keyTypes   = lazyregexp.New(`(?m)^Type: *(.*)`)
	keyType    = lazyregexp.New(`(?i)\b(label|annotation|taint)`)
	anyKeyPart = lazyregexp.New(`/\[\w+\]$`)
)

// readLabels reads the manual's page of labels, annotations and taints. It has only some of them.
func (f *referenceFile) readLabels(text string) {
	f.evidence = "labels page"
	for _, key := range sections(text, keyHeading) {
		var more []names.Observation
		switch heading, _, _ := strings.Cut(key.text, "\n"); {
		case strings.Contains(heading, "(non-functional)"):
			more = append(more, names.Observation{Says: names.Removed, Minor: f.minor})
		case strings.Contains(heading, "(deprecated)"):
			more = append(more, names.Observation{Says: names.Deprecated, Minor: f.minor})
		}
		for _, typ := range typesOfKey(key.text) {
			f.has(names.Shown, names.Thing{Type: typ, Name: anyKeyPart.ReplaceAllString(key.name, "/"+names.AnyOther)}, more...)
		}
	}
}

// typesOfKey reads a section's line "Type:". Older pages have none, and then the first such word of its text tells.
func typesOfKey(text string) (types []string) {
	most := 1
	if m := keyTypes.FindStringSubmatch(text); m != nil {
		text, most = m[1], -1
	}
	for _, m := range keyType.FindAllStringSubmatch(text, most) {
		types = append(types, strings.ToLower(m[1]))
	}
	return types
}
