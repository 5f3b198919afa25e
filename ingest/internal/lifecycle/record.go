package lifecycle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/profile"
)

// record gives an event to the names of a phrase. The rule's words end
// at word end. It returns the index after the last word that belongs to the event.
func (c *clauses) record(event names.Observation, ph phrase, end int) int {
	ws := c.words
	switch event.Says {
	case names.Removed:
		if !c.readWhereFrom(&ph, end) {
			return end
		}
	case names.Deprecated, names.Added:
		if ws.is(end, "of", "for", "in", "from", "to", "on", "under") && !ws.is(end+1, "favor", "favour") {
			c.readOwner(&ph, end)
		}
	case names.Locked:
		if lockedToOn.MatchString(c.from(end)) {
			event.LockedTo = "true"
		} else if lockedToOff.MatchString(c.from(end)) {
			event.LockedTo = "false"
		}
	case names.Renamed, replaced:
		return c.recordRename(event, ph, end)
	}

	c.spellOutKlog(&ph)
	if len(ph.names) == 0 {
		c.openList(event, ph, end)
	} else {
		c.add(event, ph)
	}
	return end
}

// spellOutKlog gives "the klog flags" their names, and their components if the note names none.
func (c *clauses) spellOutKlog(ph *phrase) {
	if !c.words.are(ph.end-2, "klog", "flags") || len(ph.names) > 0 || ph.saysFollowing {
		return
	}
	ph.names = lists.Map(profile.KlogFlags, func(flag string) name { return name{text: flag, typ: Flag} })
	if len(ph.components) == 0 && c.program == "" {
		ph.components = klogPrograms
	}
}

// readWhereFrom reads what follows "removed". It reports false if the name is only
// removed from some place, as in "from the manifest" or "on Windows".
func (c *clauses) readWhereFrom(ph *phrase, i int) bool {
	ws := c.words
	for ws.at(i).role == modifier {
		i++
	}
	if ws.is(i, "during", "after", "at") || ws.at(i).role == condition {
		return false // "the field is dropped unless the gate is on"
	}
	if !ws.is(i, "from", "in", "for", "on", "of", "under") || ws.is(i+1, "favor", "favour") || saysWhen.MatchString(c.from(i)) {
		return true
	}
	end := c.readOwner(ph, i)
	if ws.is(i, "of") || onEverySystem.MatchString(c.from(i)) {
		return true
	}
	// "Kubectl: removed the --gong flag for apply", "Kubeadm: removed the v1beta1 API for output"
	if ws.is(i, "for") && commands[c.program] != nil && len(ph.components) == 0 {
		if ws.is(i+1, commands[c.program][0]...) {
			ph.command = ws[i+1].lower
		}
		return true
	}
	return !namesPlace(ws, i+1, end) && !ws.is(end, "--help")
}

// namesPlace reports whether the words from start to end name less than a whole program.
func namesPlace(ws words, start, end int) bool {
	namesProgram := slices.ContainsFunc(ws[start:end], func(w word) bool { return w.component != "" })
	for i := start; i < end; i++ {
		switch w := ws[i]; {
		case ws.is(i, "codebase", "code", "release", "invocations", "command", "commands", "binary", "binaries", "favor"):
			// That is everywhere.
		case ws.is(i, "manifest", "manifests"), w.noun == other:
			return true
		case namesProgram:
			// The other words describe it: "from the kubelet's startup".
		case w.noun == Value, w.noun == API:
			return true
		case w.role == unlisted && w.shape != releaseNumber && !isCommand(ws, i):
			return true
		}
	}
	return false
}

// recordRename records that the name of a phrase gives way to the one at word i, and returns the index after that.
func (c *clauses) recordRename(event names.Observation, old phrase, i int) int {
	if c.words.is(i-1, "from") { // "the gate was renamed from BigGongs to BigBells"
		old = readPhrase(c.words, i, old.noun)
		i = old.end + 1
	}
	if len(old.names) == 0 || i >= len(c.words) {
		return i
	}
	ws := c.words
	if len(old.names) == 1 {
		ws = ws[:readPart(ws, i).end] // "and" starts the next renaming
	}
	replacement := readPhrase(ws, i, old.names[0].typ)
	// Several names are renamed in their order: "--gong and --bell to --drum and --horn".
	if len(replacement.names) == 0 || (len(old.names) > 1 && len(replacement.names) != len(old.names)) {
		return i
	}
	for j, from := range old.names {
		to, one := replacement.names[j], old
		to.typ = cmp.Or(to.typ, from.typ)
		if to.text == from.text || to.typ != cmp.Or(from.typ, to.typ) {
			return i
		}
		event.Replacement, one.names = to.text, []name{from}
		c.add(event, one)
		if event.Says == names.Renamed { // a name can come back this way
			one.names = []name{to}
			c.add(names.Observation{Says: names.Added}, one)
		}
	}
	return replacement.end
}

// add adds an event for each name of a phrase, in each component and for each kind.
func (c *clauses) add(event names.Observation, ph phrase) {
	for _, n := range ph.names {
		for _, component := range c.componentsOf(n, ph) {
			e := event
			e.Name, e.Type, e.Program = n.text, n.typ, component
			if !c.complete(&e, len(ph.kinds) > 0) {
				continue
			}
			for _, e.Kind = range kindsOf(n, ph) {
				for _, e.Command = range c.commandsOf(e.Type, e.Program, ph) {
					c.events = append(c.events, e)
				}
			}
		}
	}
}

// complete fills in what depends on an event's type, and reports whether the event makes sense for it.
func (c *clauses) complete(e *names.Observation, hasKinds bool) bool {
	saysConfiguration := func(w word) bool { return strings.Contains(w.lower, "config") }
	if e.Type == Unknown && isLower(e.Name[0]) && slices.ContainsFunc(c.words, saysConfiguration) {
		e.Type = Field
	}
	switch e.Type {
	case AdmissionPlugin:
		if e.Program == profile.Kubeadm { // which only stops asking for it
			return false
		}
	case Field, Value:
		// Every kind of object has fields. We follow those of a component's configuration.
		return e.Program != "" && takesAway(e.Says)
	case plugin:
		e.Type = Value
		return e.Program == profile.Scheduler && takesAway(e.Says)
	case API:
		return c.completeAPI(e, hasKinds)
	}
	switch e.Says {
	case names.Added:
		return isMentioned(e.Type)
	case names.Locked:
		// Only a gate is locked.
		e.Type = cmp.Or(e.Type, FeatureGate)
		return e.Type == FeatureGate && isUpper(e.Name[0])
	}
	return true
}
