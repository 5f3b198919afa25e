package names

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/schema"
)

// AnyOther is the spelling that stands for every name of a type that no source knows, and after a slash, for those with that prefix.
const AnyOther = "*"

// A Name is one spelling that users may write, with the verdicts on it.
type Name struct {
	Type, Spelling string // in lower case
	ShortName      string // of a metric that a note writes without its prefix

	// Owners are the uses whose verdicts differ from those of any other: "kubelet", "kubectl run",
	// or a kind. "?" stands for what a file does not say. A use takes the longest that it opens with.
	Owners   []string
	Verdicts []Verdict
}

// A Verdict is a finding, with the uses and the releases that it holds for.
type Verdict struct {
	Finding
	Owner string // one of the name's, or empty for any other
	Value string // "true", "false" or "?"; empty for any
	Span
}

// A Span is the releases that contain one point, and none of some later ones. It takes
// several to end it, since a patch release reaches only its own minor.
type Span struct {
	Since Point
	Until []Point
}

func (w *weighing) judgeAll() []Name {
	w.lives = groupBy(w.events, func(e *Event) nameKey { return lowerKey(e.Type, e.Name) })
	w.findShortNames()

	var all []Name
	for _, key := range w.namesToJudge() {
		all = append(all, Name{Type: key.typ, Spelling: key.name, ShortName: w.shortNames[key]})
	}
	var workers sync.WaitGroup
	for share := range slices.Chunk(all, 256) {
		workers.Go(func() {
			for i := range share {
				w.judgeName(&share[i])
			}
		})
	}
	workers.Wait()
	// Every object has hundreds of fields, so only those that matter are looked for in users' files.
	return lists.Filter(all, func(n Name) bool { return n.Verdicts != nil || !schema.NameTypeOf(n.Type).IsCommonWord })
}

// namesToJudge returns, in lower case and sorted, all that a source or the profile knows, and those that stand for any other.
func (w *weighing) namesToJudge() []nameKey {
	keys := slices.Collect(maps.Keys(w.spellings))
	keys = slices.AppendSeq(keys, maps.Keys(w.lives))
	keys = slices.AppendSeq(keys, maps.Keys(w.shortNames))
	for _, gate := range w.Profile.UnlistedGates {
		keys = append(keys, lowerKey(schema.TypeFeatureGate, gate))
	}
	for _, program := range w.Profile.Programs {
		for _, flag := range program.WindowsFlags {
			keys = append(keys, nameKey{schema.TypeFlag, flag})
		}
	}
	for _, typ := range schema.NameTypes {
		if typ.IsOnlyOurs && typ.Name != schema.TypeAPI {
			keys = append(keys, nameKey{typ.Name, AnyOther})
		}
	}
	for group := range w.versions {
		if group != "" {
			keys = append(keys, nameKey{schema.TypeAPI, group + "/" + AnyOther})
		}
	}
	slices.SortFunc(keys, compareKeys)
	return slices.Compact(keys)
}

func compareKeys(a, b nameKey) int {
	return cmp.Or(strings.Compare(a.typ, b.typ), strings.Compare(a.name, b.name))
}

// judgeName fills in the verdicts for each owner that makes a difference.
func (w *weighing) judgeName(n *Name) {
	typ := schema.NameTypeOf(n.Type)
	events := slices.Concat(w.lives[nameKey{n.Type, n.Spelling}], w.lives[nameKey{n.Type, n.ShortName}])
	if events == nil && !typ.IsListed {
		return
	}
	points := w.eventPoints(events)

	verdictsOf := map[string][]Verdict{}
	for _, u := range w.usesOf(typ, n.Spelling, events) {
		t := trial{weighing: w, use: u, typ: typ, listing: w.listingOf(item{n.Type, n.Spelling, u.kind, w.owner(n.Type, u.program)})}
		t.life = lists.Filter(events, func(e *Event) bool { return w.isAbout(e, typ, u) })
		verdicts, owner := t.verdictsByValue(inOrder(slices.Concat(points, t.listPoints()))), u.owner()
		if owner != "" {
			if areSame(verdicts, verdictsOf[n.ownerOf(owner)]) {
				continue
			}
			n.Owners = append(n.Owners, owner)
		}
		verdictsOf[owner] = verdicts
		for _, v := range verdicts {
			v.Owner = owner
			n.Verdicts = append(n.Verdicts, v)
		}
	}
}

// ownerOf returns the owner whose verdicts a use takes, as check.sql does.
func (n *Name) ownerOf(use string) (longest string) {
	for _, owner := range n.Owners {
		if strings.HasPrefix(use+" ", owner+" ") && len(owner) > len(longest) {
			longest = owner
		}
	}
	return longest
}

func (u use) owner() string { return strings.TrimSpace(u.kind + u.program + " " + u.command) }

// usesOf returns the uses that some events or the profile may tell apart, the more general first.
func (w *weighing) usesOf(typ schema.NameType, name string, events []*Event) []use {
	uses := []use{{}}
	switch typ.Owner {
	case schema.NoOwner:
	case schema.OwnedByKind:
		uses = append(uses, use{kind: unsaid})
		for _, kind := range w.kinds[name] {
			uses = append(uses, use{kind: kind})
		}
		for _, e := range events {
			uses = append(uses, use{kind: e.Kind})
		}
		if name == "v1" {
			for _, kind := range w.Profile.UnservedKinds {
				uses = append(uses, use{kind: kind})
			}
		}
	default:
		uses = append(uses, use{program: unsaid})
		for _, program := range w.Profile.Programs {
			if program.HasCommands || program.HasOwnGates || w.scopes[scope{typ.Name, program.Name}].covered != nil {
				uses = append(uses, use{program: program.Name})
			}
		}
		for _, e := range events {
			uses = append(uses, use{program: e.Program, kind: e.Kind})
			if e.Command != "" {
				uses = append(uses, use{program: e.Program, command: e.Command}, use{program: e.Program, command: unsaid})
			}
		}
	}
	slices.SortFunc(uses, func(a, b use) int { return strings.Compare(a.owner(), b.owner()) })
	return slices.Compact(uses)
}

// eventPoints returns the points at which some events may change a verdict.
func (w *weighing) eventPoints(events []*Event) []Point {
	points := []Point{{}}
	for _, e := range slices.Concat(events, w.successorsOf(events)) {
		points = append(points, e.Since)
		if e.Evidence == ByPrerelease {
			points = append(points, e.Release.final())
		}
	}
	return points
}

// listPoints returns the starts of the minors in which the lists begin to say something else of this use.
func (t *trial) listPoints() (points []Point) {
	for _, run := range []minors{t.listed, t.covered} {
		for _, minor := range run {
			// Any list may change the doubt of a removal, or its replacement.
			if !run.has(minor-schema.OneMinor) || t.life != nil && t.covered.has(minor) {
				points = append(points, startOf(minor))
			}
			if next := minor + schema.OneMinor; !run.has(next) {
				points = append(points, startOf(next))
			}
		}
	}
	return points
}

func inOrder(points []Point) []Point {
	slices.SortFunc(points, func(a, b Point) int { return cmp.Compare(a.Order, b.Order) })
	return slices.Compact(points)
}

// verdictsByValue returns the verdicts for any value, or for each if they differ.
func (t *trial) verdictsByValue(points []Point) []Verdict {
	usual := t.verdicts(unsaid, points)
	if !t.typ.IsSwitched || t.life == nil && usual == nil {
		return usual
	}
	on, off := t.verdicts("true", points), t.verdicts("false", points)
	if areSame(on, usual) && areSame(off, usual) {
		return usual
	}
	return slices.Concat(withValue(usual, unsaid), withValue(on, "true"), withValue(off, "false"))
}

func withValue(verdicts []Verdict, value string) []Verdict {
	for i := range verdicts {
		verdicts[i].Value = value
	}
	return verdicts
}

// verdicts holds the trial at each point, and makes a span of each run of one finding.
func (t *trial) verdicts(value string, points []Point) (all []Verdict) {
	t.value = value
	for _, t.at = range points {
		t.reached = lists.Filter(t.life, func(e *Event) bool { return t.contains(t.at, e.Since) })
		findings := t.findings()
		for i := range all {
			v := &all[i]
			if !slices.Contains(findings, v.Finding) && t.contains(t.at, v.Since) && !v.hasEndedForGood() {
				v.Until = append(v.Until, t.at)
			}
		}
		for _, f := range findings {
			if !slices.ContainsFunc(all, func(v Verdict) bool { return v.Finding == f && t.isWithin(t.at, v.Span) }) {
				all = append(all, Verdict{Finding: f, Span: Span{Since: t.at}})
			}
		}
	}
	return all
}

func (s Span) hasEndedForGood() bool {
	return slices.ContainsFunc(s.Until, func(end Point) bool { return !end.IsPatch })
}

func (p *Project) isWithin(release Point, s Span) bool {
	return p.contains(release, s.Since) && !slices.ContainsFunc(s.Until, func(end Point) bool { return p.contains(release, end) })
}

func areSame(a, b []Verdict) bool {
	return slices.EqualFunc(a, b, func(a, b Verdict) bool {
		return a.Finding == b.Finding && a.Value == b.Value && a.Since == b.Since && slices.Equal(a.Until, b.Until)
	})
}
