package names

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

// replacement returns what to use in place of a name, which is one that the release has.
// If the API that the source names has gone too, that is the interim one.
func (t *trial) replacement(e *Event) (final, interim string) {
	named := cmp.Or(e.Replacement, t.lastAdvice(e))
	final = t.lastSuccessor(e, named)
	switch {
	case e.Type == schema.TypeAPI && (e.Says == Removed || e.Says == Deprecated):
		if final != named {
			interim = named
		}
		final = t.servedVersion(e, final)
	case e.Type == schema.TypeMetric && final != "":
		final = t.listedMetric(final)
	case e.Type == schema.TypeFlag && final != "":
		successor := item{typ: e.Type, name: final, program: t.program}
		if t.isCovered() && !t.listedIn(successor).has(t.at.MinorOrder) && strings.HasPrefix(final, "--") {
			final = ""
		}
	}
	return final, interim
}

// lastAdvice returns the replacement that the name was last deprecated or renamed for.
func (t *trial) lastAdvice(e *Event) string {
	advice := lists.Filter(t.reached, func(a *Event) bool {
		return a.Replacement != "" && (a.Says == Deprecated || a.Says == Renamed) && agree(a.Kind, e.Kind)
	})
	if advice == nil || e.Says != Deprecated && e.Says != Removed {
		return ""
	}
	return slices.MinFunc(advice, func(a, b *Event) int {
		return cmp.Or(cmp.Compare(b.Release.Order, a.Release.Order), cmp.Compare(a.Replacement, b.Replacement))
	}).Replacement
}

// hasSuccessors reports whether the replacement of a name is followed when it goes in its turn.
func hasSuccessors(e *Event) bool { return e.Type == schema.TypeAPI || e.Type == schema.TypeMetric }

func (t *trial) lastSuccessor(e *Event, name string) string {
	const longestChain = 5 // which also ends a circle
	for range longestChain {
		ends := lists.Filter(t.lives[lowerKey(e.Type, name)], func(end *Event) bool {
			isEnd := isFinalRemoval(end) || end.Says == Renamed && end.isChecked
			return isEnd && agree(end.Kind, e.Kind) && t.contains(t.at, end.Since)
		})
		if ends == nil || !hasSuccessors(e) {
			break
		}
		name = slices.MinFunc(ends, func(a, b *Event) int { return knownFirst(a.Replacement, b.Replacement) }).Replacement
	}
	return name
}

// servedVersion returns the advised API version if the release serves the kind in it, and else the best one that does.
func (t *trial) servedVersion(e *Event, advised string) string {
	it := t.listingFor(e).item
	it.kind = cmp.Or(it.kind, unsaid)
	isServedIn := func(version string) bool {
		return t.listedIn(item{typ: it.typ, name: version, kind: it.kind}).has(t.at.MinorOrder)
	}
	if !t.listingOf(item{typ: it.typ, name: cmp.Or(advised, it.name)}).covered.has(t.at.MinorOrder) {
		isYetToCome := slices.ContainsFunc(t.lives[lowerKey(e.Type, advised)], func(start *Event) bool {
			return start.Says == Added && start.isChecked && agree(start.Kind, e.Kind) && !t.contains(t.at, start.Since)
		})
		if isYetToCome {
			return ""
		}
		return advised
	}
	if isServedIn(advised) {
		return advised
	}
	served := lists.Filter(t.versions[groupOf(cmp.Or(advised, it.name))], func(version string) bool {
		return isServedIn(version) && compareMaturity(version, it.name) > 0
	})
	if served == nil || it.kind == unsaid && advised == "" {
		return ""
	}
	return slices.MaxFunc(served, compareMaturity)
}

// compareMaturity sorts API versions as Kubernetes prefers them: v1alpha2, v1beta1, v2beta1, v1, v2.
func compareMaturity(a, b string) int {
	stage := func(version string) int {
		version = version[strings.LastIndex(version, "/")+1:]
		return slices.IndexFunc([]string{"alpha", "beta", ""}, func(stage string) bool { return strings.Contains(version, stage) })
	}
	return cmp.Or(stage(a)-stage(b), strings.Compare(a, b))
}

// listedMetric returns a metric as the release's list has it, which may be with a prefix, or nothing if that lacks it.
func (t *trial) listedMetric(metric string) string {
	isListed := func(name string) bool {
		return t.listedIn(item{typ: schema.TypeMetric, name: name}).has(t.at.MinorOrder)
	}
	if !t.isCovered() || isListed(metric) {
		return metric
	}
	for end := range len(t.name) {
		if prefix := t.name[:end]; strings.HasSuffix(prefix, "_") && isListed(prefix+metric) {
			return prefix + metric
		}
	}
	// The list cannot speak for the successor of a metric that it never had, such as one of cAdvisor's.
	if t.listed == nil {
		return metric
	}
	return ""
}

// successorsOf returns the events of the names that replace those of some events, and of their own successors.
func (w *weighing) successorsOf(events []*Event) []*Event {
	all, seen := slices.Clone(events), []string{""}
	for i := 0; i < len(all); i++ {
		if e := all[i]; hasSuccessors(e) && !slices.Contains(seen, e.Replacement) {
			seen = append(seen, e.Replacement)
			all = append(all, w.lives[lowerKey(e.Type, e.Replacement)]...)
		}
	}
	return all[len(events):]
}
