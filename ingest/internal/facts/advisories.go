package facts

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/changelogdb/changelogdb/ingest/internal/advisory"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// An osvRecord is the part that we read of https://ossf.github.io/osv-schema/.
type osvRecord struct {
	ID         string        `json:"id"`
	Modified   string        `json:"modified"`
	Withdrawn  string        `json:"withdrawn"`
	Aliases    []string      `json:"aliases"`
	Summary    string        `json:"summary"`
	Details    string        `json:"details"`
	Affected   []osvAffected `json:"affected"`
	Severity   []osvSeverity
	References []osvReference
	// Each database has fields of its own here, of any type.
	Specific map[string]any `json:"database_specific"`
}

type osvReference struct{ Type, URL string }

// An advisoryFact is what one record says of the modules that are, or may be, the project's.
type advisoryFact struct {
	RecordID    string           `json:"record_id"`
	Modified    time.Time        `json:"modified"`
	IsWithdrawn bool             `json:"is_withdrawn"`
	CVEs        []string         `json:"cves"`
	Aliases     []string         `json:"aliases"`
	Summary     string           `json:"summary"`
	Details     string           `json:"details"`
	URL         string           `json:"url,omitempty"`
	Rating      string           `json:"rating,omitempty"`
	Vector      string           `json:"vector,omitempty"`
	Score       *float64         `json:"score,omitempty"`
	Ranges      []advisory.Range `json:"ranges"`
}

const expectedAdvisories = `OSV records, as {"id": "GO-2024-3286", "affected": [...]}, a list of them or a zip of them`

// readAdvisories reads OSV records, and keeps those that may be about the project.
func readAdvisories(text string, opts Options) (r Reading, err error) {
	records := advisoryReader{modules: modulesOf(opts), newest: map[string]advisoryFact{}, unreadable: map[string]advisoryFact{}}
	if IsZip(text) {
		err = eachZippedRecord(text, records.read)
	} else {
		err = eachRecordOfJSON(text, records.read)
	}
	if err != nil {
		return r, err
	}
	if len(records.problems) > 0 && !records.anyHasID {
		return r, fmt.Errorf("expected %s, but %s", expectedAdvisories, records.problems[0])
	}

	const mostWarnings = 20
	for _, problem := range records.problems[:min(len(records.problems), mostWarnings)] {
		r.warn("%s; it is left out", problem)
	}
	if more := len(records.problems) - mostWarnings; more > 0 {
		r.warn("%d more records cannot be read, and are left out", more)
	}
	r.Seen, r.Others = records.seen, records.others
	for _, id := range slices.Sorted(maps.Keys(records.newest)) {
		r.add(id, records.newest[id])
		for _, given := range records.newest[id].Ranges {
			if given.Unreadable != "" && given.Family == "" {
				r.warn("%s cannot be judged: %s", id, given.Unreadable)
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(records.unreadable)) {
		if _, hasGoodCopy := records.newest[id]; !hasGoodCopy {
			r.Facts = append(r.Facts, records.unreadable[id])
		}
	}
	return r, nil
}

// eachRecordOfJSON takes one record, a list of them, or a saved reply of OSV's API.
func eachRecordOfJSON(text string, read func(name string, record []byte)) error {
	var whole json.RawMessage
	if err := decodeJSON(text, &whole, expectedAdvisories); err != nil {
		return err
	}
	var reply struct {
		Vulns    []json.RawMessage `json:"vulns"`
		NextPage string            `json:"next_page_token"`
	}
	isList := json.Unmarshal(whole, &reply.Vulns) == nil && reply.Vulns != nil
	isReply := !isList && json.Unmarshal(whole, &reply) == nil && reply.Vulns != nil
	if !isList && !isReply {
		read("the record", whole)
		return nil
	}
	if reply.NextPage != "" {
		return errors.New("it is one page of a longer reply: join the vulns of all pages in one list")
	}
	for i, record := range reply.Vulns {
		read(fmt.Sprintf("record %d", i+1), record)
	}
	return nil
}

// An advisoryReader gathers the records of one file.
type advisoryReader struct {
	modules    modules
	newest     map[string]advisoryFact // by id; a file may have a record twice
	seen       []string                // the ids of all that could be read, whatever they are about
	others     int                     // of those, how many are about other projects
	unreadable map[string]advisoryFact // by id, those that may be about the project: they stop a gate
	problems   []string
	anyHasID   bool
}

var recordID = lazyregexp.New(`^[A-Za-z]\w*-[\w.:-]{1,100}$`)

func (a *advisoryReader) read(name string, text []byte) {
	var record osvRecord
	err := decodeRecord(text, &record)
	if !recordID.MatchString(record.ID) {
		a.problems = append(a.problems, fmt.Sprintf("%s has no id such as GO-2024-3286", name))
		return
	}
	a.anyHasID = true

	if err == nil && len(record.Affected) == 0 && record.Withdrawn == "" {
		err = errors.New(`it has no "affected"`)
	}
	if err != nil {
		a.problems = append(a.problems, fmt.Sprintf("%s cannot be read: %v", record.ID, err))
		if tie, ok := a.modules.tieOfUnreadable(record, text); ok {
			fact := record.fact()
			fact.Modified, fact.IsWithdrawn = time.Time{}, false // any copy that can be read is better
			fact.Ranges = []advisory.Range{{Tie: tie, Unreadable: "it cannot be read: " + err.Error()}}
			a.unreadable[record.ID] = fact
		}
		return
	}
	a.seen = append(a.seen, record.ID)
	found, mayBeOurs := record.about(a.modules)
	if !mayBeOurs {
		a.others++
	} else if earlier, ok := a.newest[record.ID]; !ok || !earlier.Modified.After(found.Modified) {
		a.newest[record.ID] = found
	}
}

// about returns what a record says of a project's modules, and whether it names any.
func (record osvRecord) about(m modules) (fact advisoryFact, ok bool) {
	var ranges []advisory.Range
	severities := record.Severity
	for _, a := range record.Affected {
		if tie, ok := m.tie(record, a); ok {
			ranges = append(ranges, affectedRanges(record, a, tie)...)
			severities = append(severities, a.Severity...)
		}
	}
	if ranges == nil {
		return fact, false
	}
	fact = record.fact()
	fact.rate(severities)
	if !fact.IsWithdrawn { // a withdrawn one is kept only to overrule an older copy in another file
		fact.Ranges = ranges
	}
	return fact, true
}

var cveID = lazyregexp.New(`^CVE-\d{4}-\d{4,9}$`)

// GitHub's records have a rating, and its own word for Medium.
var ratings = map[string]string{"LOW": "Low", "MODERATE": "Medium", "MEDIUM": "Medium", "HIGH": "High", "CRITICAL": "Critical"}

func (record osvRecord) fact() advisoryFact {
	firstLine, _, _ := strings.Cut(strings.TrimSpace(record.Details), "\n")
	a := advisoryFact{
		RecordID:    record.ID,
		IsWithdrawn: record.Withdrawn != "",
		CVEs:        []string{},
		Aliases:     []string{},
		Summary:     cmp.Or(record.Summary, firstLine, record.ID),
		Details:     record.Details,
		URL:         record.link(),
		Rating:      ratings[strings.ToUpper(record.specific("severity"))],
		Ranges:      []advisory.Range{},
	}
	// The time only chooses between copies, so one that cannot be read is merely the oldest.
	if modified, err := time.Parse(time.RFC3339, record.Modified); err == nil && modified.Year() > 1 {
		a.Modified = modified
	}
	for _, id := range append([]string{record.ID}, record.Aliases...) {
		if cve := strings.ToUpper(id); cveID.MatchString(cve) {
			a.CVEs = append(a.CVEs, cve)
		} else if recordID.MatchString(id) {
			a.Aliases = append(a.Aliases, id)
		}
	}
	slices.Sort(a.CVEs)
	a.CVEs = slices.Compact(a.CVEs)
	return a
}

// link returns the record's own page, or else that of an advisory which it refers to.
func (record osvRecord) link() string {
	addresses := []string{record.specific("url")}
	for _, reference := range record.References {
		if reference.Type == "ADVISORY" {
			addresses = append(addresses, reference.URL)
		}
	}
	for _, address := range addresses {
		if u, err := url.Parse(address); err == nil && (u.Scheme == "https" || u.Scheme == "http") {
			return u.String()
		}
	}
	return ""
}

func (record osvRecord) specific(field string) string {
	text, _ := record.Specific[field].(string)
	return text
}
