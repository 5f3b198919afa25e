package lifecycle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
)

// record gives an event to the names of a phrase. The rule's words end at word end.
func (c *clauses) record(rule *rule, ph phrase, end int, what What) {
	ws := c.words
	event := Event{What: what, LockedTo: rule.lockedTo}
	switch what {
	case Removed:
		if !c.readWhereFrom(&ph, end) {
			return
		}
	case Deprecated, Added:
		if ws.is(end, "of", "for", "in", "from", "to", "on", "under") && !ws.is(end+1, "favor", "favour") {
			c.readOwner(&ph, end)
		}
	case Locked:
		if lockedToOn.MatchString(c.from(end)) {
			event.LockedTo = "true"
		} else if lockedToOff.MatchString(c.from(end)) {
			event.LockedTo = "false"
		}
	case Renamed, replaced:
		c.recordRename(event, ph, end)
		return
	}

	if len(ph.names) == 0 {
		c.openList(event, ph, end)
		return
	}
	c.add(event, ph)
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
	if ws.is(i, "of") {
		return true
	}
	// "Kubectl: removed the --gong flag for apply", "Kubeadm: removed the v1beta1 API for output"
	if ws.is(i, "for") && kubernetes.HasCommands(c.program) && len(ph.components) == 0 {
		if kubernetes.IsCommand(c.program, 0, ws.at(i+1).lower) {
			ph.command = ws[i+1].lower
		}
		return true
	}
	namesProgram := slices.ContainsFunc(ws[i:end], func(w word) bool { return w.component != "" })
	for j := i + 1; j < end; j++ {
		w := ws[j]
		isEverywhere := ws.is(j, "codebase", "code", "release", "invocations", "commands", "command", "binary", "binaries", "favor")
		isPlace := w.role == unlisted && !isCommand(ws, j) && w.shape != releaseNumber || w.noun == other || w.noun == Value || w.noun == API
		if isPlace && !isEverywhere && (!namesProgram || ws.is(j, "manifest", "manifests") || w.noun == other) {
			return false
		}
	}
	return true
}

// recordRename records that the names of a phrase give way to those at word i.
func (c *clauses) recordRename(event Event, old phrase, i int) {
	if c.words.is(i-1, "from") { // "the gate was renamed from BigGongs to BigBells"
		old = readPhrase(c.words, i, old.noun)
		i = old.end + 1
	}
	if len(old.names) != 1 {
		return
	}
	from := old.names[0]
	replacement := readPhrase(c.words, i, from.typ)
	if len(replacement.names) == 0 {
		return
	}
	to := replacement.names[0]
	if to.text == from.text || cmp.Or(to.typ, from.typ) != cmp.Or(from.typ, to.typ) {
		return
	}
	event.Replacement = to.text
	c.add(event, old)
	if event.What == Renamed {
		// A name can come back this way.
		to.typ = cmp.Or(to.typ, from.typ)
		old.names = []name{to}
		c.add(Event{What: Added}, old)
	}
}

// add adds an event for each name of a phrase, in each component and for each kind.
func (c *clauses) add(event Event, ph phrase) {
	components := c.componentsOf(ph)
	for _, n := range ph.names {
		for _, component := range components {
			e := event
			e.Name, e.Type, e.Component = n.text, n.typ, component
			if !c.complete(&e, len(ph.kinds) > 0) {
				continue
			}
			for _, e.Kind = range kindsOf(n, ph) {
				for _, e.Command = range c.commandsOf(e, ph) {
					c.events = append(c.events, e)
				}
			}
		}
	}
}

// complete fills in what depends on an event's type, and reports whether the event makes sense for it.
func (c *clauses) complete(e *Event, hasKinds bool) bool {
	if e.Type == Unknown && isLower(e.Name[0]) && c.isAboutConfiguration() {
		e.Type = Field
	}
	switch e.Type {
	case AdmissionPlugin:
		if e.Component == "kubeadm" { // which only stops asking for it
			return false
		}
	case Field, Value:
		// Every kind of object has fields. We follow those of a component's configuration.
		return e.Component != "" && (e.What == Deprecated || e.What == Removed || e.What == Renamed)
	case plugin:
		e.Type = Unknown
		if e.Component == "kube-scheduler" {
			e.Type = Value
		}
	case API:
		if !strings.Contains(e.Name, "/") { // "kubeadm: removed the v1beta2 API"
			group := kubernetes.ConfigGroup(e.Component)
			if group == "" || hasKinds || c.hasGroupVersion() {
				return false
			}
			e.Name = group + "/" + e.Name
		}
		e.Component = ""
		return e.What == Added || e.What == Deprecated || e.What == Removed || e.What == DefaultOff
	}
	switch e.What {
	case Added:
		return isMentioned(e.Type)
	case Locked:
		// Only a gate is locked.
		e.Type = cmp.Or(e.Type, FeatureGate)
		return e.Type == FeatureGate && isUpper(e.Name[0])
	}
	return true
}

func (c *clauses) isAboutConfiguration() bool {
	return slices.ContainsFunc(c.words, func(w word) bool { return strings.Contains(w.lower, "config") })
}

// componentsOf returns the components whose names a phrase holds, or one empty string.
func (c *clauses) componentsOf(ph phrase) []string {
	// What a note of kubeadm says of a kubelet flag, it says of kubeadm's use of that flag.
	if c.program == "kubeadm" {
		return []string{c.program}
	}
	if len(ph.components) > 0 {
		return ph.components
	}
	if c.program != "" {
		return []string{c.program}
	}
	return []string{cmp.Or(onlyComponent(c.sentences[c.index:c.index+1]), onlyComponent(c.sentences[:1]))}
}

// onlyComponent returns the component that the sentences name, if they name just one.
func onlyComponent(sentences []sentence) (only string) {
	hasTwo := hasWord(sentences, func(w *word) bool {
		only = cmp.Or(only, w.component)
		return w.component != "" && w.component != only
	})
	if hasTwo {
		return ""
	}
	return only
}

// commandsOf returns the commands that an event is limited to, or one empty string. Where the
// phrase has none, they are those of its sentence, or else of the next: "Affected commands are ...".
func (c *clauses) commandsOf(e Event, ph phrase) (commands []string) {
	if e.Type != Flag || !kubernetes.HasCommands(e.Component) {
		return []string{""}
	}
	if ph.command != "" {
		return []string{ph.command}
	}
	for _, s := range c.sentences[c.index:min(c.index+2, len(c.sentences))] {
		for i := range s.words {
			if s.words[i].component != e.Component || s.words.is(i-1, "use") {
				continue
			}
			if command := strings.Join(commandAfter(s.words, i), " "); command != "" && !slices.Contains(commands, command) {
				commands = append(commands, command)
			}
		}
		if commands != nil {
			return commands
		}
	}
	return []string{""}
}

// hasGroupVersion reports whether the note spells out an API, to which a bare version may then belong.
func (c *clauses) hasGroupVersion() bool {
	return hasWord(c.sentences[:c.index+1], func(w *word) bool { return w.shape == groupVersion })
}

// kindsOf returns the kinds that an event is limited to, or one empty string.
func kindsOf(n name, ph phrase) []string {
	if n.typ != API || n.kind != "" {
		return []string{n.kind}
	}
	var kinds []string
	for _, kind := range ph.kinds {
		if !kubernetes.KindEndsInS(kind) {
			kind = strings.TrimSuffix(kind, "s")
		}
		kinds = append(kinds, kind)
	}
	if kinds == nil {
		return []string{""}
	}
	return kinds
}
