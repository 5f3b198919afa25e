package facts

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A kep is an enhancement proposal. What its record leaves open is empty.
type kep struct {
	Number       int      `json:"number"`
	Title        string   `json:"title"`
	OwningSIG    string   `json:"owning_sig,omitempty"`
	Status       string   `json:"status,omitempty"`
	Stage        string   `json:"stage,omitempty"`
	AlphaIn      string   `json:"alpha_in,omitempty"`
	BetaIn       string   `json:"beta_in,omitempty"`
	StableIn     string   `json:"stable_in,omitempty"`
	DeprecatedIn string   `json:"deprecated_in,omitempty"`
	RemovedIn    string   `json:"removed_in,omitempty"`
	FeatureGates []string `json:"feature_gates"`
}

func (k kep) isAbandoned() bool {
	return slices.Contains([]string{"replaced", "superseded", "withdrawn", "rejected"}, k.Status)
}

// readKEPs reads the list that kubernetes/enhancements publishes.
func readKEPs(text string, _ Options) (r Reading, err error) {
	const expected = `a JSON array of proposals, each with a "kepNumber" and a "title"`
	var records []json.RawMessage
	if err := decodeJSON(text, &records, expected); err != nil {
		return r, err
	}

	byNumber := map[int]kep{}
	for i, record := range records {
		k, err := readKEP(record)
		earlier, isTaken := byNumber[k.Number]
		switch {
		case err != nil:
			r.warn("proposal %d of the list is left out: %v", i+1, err)
		case k.Number == 0: // templates and proposals about the process have none
		case !isTaken || earlier.isAbandoned() && !k.isAbandoned(): // one that replaces another may take its number
			byNumber[k.Number] = k
		}
	}
	if len(byNumber) == 0 {
		return Reading{}, fmt.Errorf("expected %s, but there is none", expected)
	}
	for _, number := range slices.Sorted(maps.Keys(byNumber)) {
		r.add(strconv.Itoa(number), byNumber[number])
	}
	return r, nil
}

var (
	// leadingNumber matches in 753, in 0753, and in the name of a folder: 753-sidecar-containers.
	leadingNumber = lazyregexp.New(`^0*([1-9]\d{0,4})(?:-|$)`)
	// milestoneMinor matches in v1.28 and in "1.28, 1.29", but not in TBD or in 0.0.
	milestoneMinor = lazyregexp.New(`^\s*v?([1-9]\d{0,3}\.\d{1,3})\b`)
	// gateWord leaves out what stands in for the name of a gate, such as n/a or CSIMigration{vendor}.
	gateWord = lazyregexp.New(`^[A-Za-z][A-Za-z0-9]+$`)
)

func readKEP(record json.RawMessage) (kep, error) {
	var p struct {
		Name, KEPNumber, Title, OwningSIG, Status, Stage string

		Milestone    struct{ Alpha, Beta, Stable, Deprecated, Removed string }
		FeatureGates []struct{ Name string }
	}
	if err := decodeRecord(record, &p); err != nil {
		return kep{}, err
	}
	// Links lead to the folder, so where the two numbers differ, the folder's is the one in use.
	number, _ := strconv.Atoi(cmp.Or(firstGroup(leadingNumber, p.Name), firstGroup(leadingNumber, p.KEPNumber))) // none is 0

	var gates []string
	for _, gate := range p.FeatureGates {
		gates = append(gates, gate.Name)
	}
	minor := func(milestone string) string { return firstGroup(milestoneMinor, milestone) }
	return kep{
		Number: number, Title: strings.TrimSpace(p.Title), OwningSIG: string(schema.ParseSIG(p.OwningSIG)),
		Status: strings.ToLower(strings.TrimSpace(p.Status)), Stage: strings.ToLower(strings.TrimSpace(p.Stage)),
		AlphaIn: minor(p.Milestone.Alpha), BetaIn: minor(p.Milestone.Beta), StableIn: minor(p.Milestone.Stable),
		DeprecatedIn: minor(p.Milestone.Deprecated), RemovedIn: minor(p.Milestone.Removed),
		FeatureGates: set(gates, gateNamed),
	}, nil
}

// gateNamed returns a gate's name with the capital that every gate has, or "" if it is no name.
func gateNamed(written string) string {
	if !gateWord.MatchString(written) {
		return ""
	}
	return strings.ToUpper(written[:1]) + written[1:]
}

func firstGroup(pattern *lazyregexp.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}
