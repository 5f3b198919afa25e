package lifecycle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/schema"
)

// A note is read sentence by sentence. It holds what one sentence leaves for the next.
type note struct {
	sentences []sentence
	release   schema.Version

	spellsOutAPI bool // it has a group/version, to which a bare version may then belong

	program        string    // from an opening such as "Kubelet:"
	programIsItems bool      // that opened a list item, and holds only until the next
	topic          phrase    // the last names spoken of, which "it" and "the feature gate" stand for
	list           *openList // set by "the following flags are removed"
	events         []Event
}

// maxEvents is over ten times what the longest real note gives.
const maxEvents = 1000

func (n *note) read() {
	// "kube-up: Remove the Gongs admission plugin" only stops a script from using it.
	if first := n.sentences[0].words; kubernetes.IsTool(first.at(0).lower) && first.is(1, ":") || kubernetes.IsTool(first.at(1).lower) && first.is(2, ":") {
		return
	}
	n.spellsOutAPI = hasWord(n.sentences, func(w *word) bool { return w.shape == groupVersion })
	for i, s := range n.sentences {
		if len(n.events) > maxEvents {
			return
		}
		c := newClauses(n, i)
		first := len(n.events)
		if !c.readAsListItem() {
			c.read()
		}
		if n.list != nil && n.list.sentence != i && !n.list.goesOnAfter(s, len(n.events) > first) {
			n.list = nil
		}
	}
}

// readUnderHeading reads a note that leaves its verb to its heading: "The --gong flag." under "Removed".
func (n *note) readUnderHeading(what What) {
	if what == "" {
		return
	}
	c := newClauses(n, 0)
	ph := readPhrase(c.words, 0, Unknown)
	if c.words.is(ph.end, "", ",", ";", ":", "-", "in", "from", "of") && len(ph.names) > 0 {
		if !slices.ContainsFunc(c.words, func(w word) bool { return w.role == auxiliary }) {
			c.record(&rule{}, ph, ph.end, what)
		}
	}
}

// clauses reads the clauses of one sentence.
type clauses struct {
	*note
	sentence
	index int // of the sentence in the note

	text    string // the words in lower case, each followed by a space
	offsets []int  // where each word starts in text

	subject  phrase
	isFuture bool // the last verb had "will"
}

func newClauses(n *note, index int) *clauses {
	c := &clauses{note: n, sentence: n.sentences[index], index: index}
	c.words = withoutAsides(c.words)
	return c
}

// maxRuleBytes bounds the text that a pattern sees, and so what a very long sentence can cost.
const maxRuleBytes = 120

// from returns the text that rules read, from word i on.
func (c *clauses) from(i int) string {
	if c.offsets == nil {
		var text strings.Builder
		c.offsets = make([]int, 0, len(c.words)+1)
		for i := range c.words {
			c.offsets = append(c.offsets, text.Len())
			text.WriteString(c.words[i].lower)
			text.WriteByte(' ')
		}
		c.text, c.offsets = text.String(), append(c.offsets, text.Len())
	}
	rest := c.text[c.offsets[min(i, len(c.words))]:]
	return rest[:min(len(rest), maxRuleBytes)]
}

// withoutAsides drops what stands in brackets, but makes a clause of "(on by default)".
func withoutAsides(ws words) words {
	if !slices.ContainsFunc(ws, func(w word) bool { return w.lower == "(" }) {
		return ws
	}
	kept := make(words, 0, len(ws))
	depth := 0
	for i, w := range ws {
		switch {
		case w.lower == "(":
			depth++
			if ws.is(i+1, "on", "enabled") && ws.is(i+2, "by") && ws.is(i+4, ")") && kept.is(len(kept)-1, "beta") {
				kept = append(kept, word{text: "and", lower: "and", role: conjunction}, ws[i+1], ws[i+2], ws[i+3])
			}
		case w.lower == ")":
			depth = max(depth-1, 0)
		case depth == 0:
			kept = append(kept, w)
		}
	}
	return kept
}

// read tries each place where a clause can start: the first word, and the word after each conjunction or boundary.
func (c *clauses) read() {
	ws := c.words
	if ws.is(0, "revert", "reverts", "reverted") && ws.is(1, ":") {
		return
	}
	if ws.at(0).component != "" && ws.is(1, ":") {
		c.program, c.programIsItems = ws[0].component, c.isItem
	} else if c.isItem && c.programIsItems && c.indent == 0 {
		c.program = ""
	}
	for i := 0; i < len(ws); i++ {
		end := c.readClause(i)
		for i = end; i < len(ws) && !c.endsClause(i, end); i++ {
			switch ws[i].role {
			case condition:
				c.subject = phrase{}
				i = c.skipCondition(i)
			case relative:
				// "Added --gong, which rings a pod and is removed later" may say so of anything.
				c.subject = phrase{}
			}
		}
	}
}

// skipCondition returns the last word that depends on the "if" or "where" at word i.
// Only "Fixed a bug where gongs crack, and --gong is deprecated" goes on to state a fact.
func (c *clauses) skipCondition(i int) int {
	if c.words.is(i, "where") {
		for ; i < len(c.words); i++ {
			if c.words.is(i+1, ",") && c.words.is(i+2, "and") {
				return i
			}
		}
	}
	return len(c.words)
}

// endsClause reports whether a clause may start after word i, when the last one was read up to word read.
func (c *clauses) endsClause(i, read int) bool {
	ws := c.words
	if ws[i].role == conjunction {
		// In "the defaults for --bell and --gong are deprecated", it only joins two names.
		joinsNames := i > read && ws.at(i-1).shape != plain && ws.at(i-1).shape == ws.at(i+1).shape
		return !joinsNames
	}
	return ws[i].role == boundary || ws.is(i, "that") && ws.is(i-1, "means", "note")
}

// readClause reads the clause that starts at word i, and returns how far it got.
func (c *clauses) readClause(i int) int {
	if c.words.at(i).role == conjunction {
		return i
	}
	if end, ok := c.readAction(i); ok {
		return end
	}
	if end, ok := c.readPredicate(i); ok {
		return end
	}
	if role := c.words.at(i).role; role == auxiliary || role == verb && !c.words.is(i, "deprecated") {
		return i // a verb that we have no rule for, of the same subject
	}
	return c.readSubjectAndPredicate(i)
}

// readAction reads a clause such as "removed the --gong flag".
func (c *clauses) readAction(start int) (end int, ok bool) {
	ws := c.words
	i := start
	for ws.at(i).role == modifier || ws.is(i, "we", "this", "pr", "has", "have") {
		i++
	}
	if ws.at(i).role != verb || isCommand(ws, i) {
		return start, false
	}
	// Further into a note, "Remove the flag" is advice to the reader.
	if ws.is(i, "remove", "delete", "drop", "add", "enable", "disable", "set", "replace") && !c.opensLine {
		return start, false
	}

	end = start
	for r := range actions {
		rule := &actions[r]
		verb := rule.match(rule.compiled.verb, c.from(i))
		if verb == "" {
			continue
		}
		object := c.readObject(i+strings.Count(verb, " "), rule.what)
		// In "Deprecated flag --gong has been removed", what looked like a verb is an adjective.
		if ws.at(object.end).role == auxiliary && rule.what == Deprecated {
			return start, false
		}
		then := rule.compiled.then.FindStringIndex(c.from(object.end))
		if then == nil || len(object.names) == 0 && !object.hasNoun {
			continue
		}
		if rule.then == "" && rule.what != Added && modifiesNext(ws, object.end) {
			continue
		}
		end, ok = object.end+strings.Count(c.from(object.end)[:then[1]], " "), true
		object.addPrograms(ws, start, i)
		c.setSubject(object)
		c.isFuture = false
		end = c.record(rule, object, end, rule.what)
	}
	return end, ok
}

// readObject reads what a verb acts on.
func (c *clauses) readObject(i int, what What) phrase {
	ws := c.words
	if ws.is(i, "it", "them") {
		object := c.topic
		object.end = i + 1
		return object
	}
	object := readPhrase(ws, i, Unknown)
	// "Removed the feature gate for BigGongs". Where one is added, the name is as often that of a kind.
	if len(object.names) == 0 && object.noun == FeatureGate && what == Removed && ws.is(object.end, "for", "about", "of") {
		if named := readPhrase(ws, object.end+1, FeatureGate); len(named.names) > 0 {
			return named
		}
	}
	// In "Removed --bell, and --gong is now required", the last name opens the next clause.
	if what != Deprecated && ws.at(object.end).role == auxiliary {
		for j := object.end - 1; j > i; j-- {
			if ws[j].role == conjunction {
				return readPhrase(ws[:j], i, Unknown)
			}
		}
	}
	return c.resolve(object, i)
}

// readSubjectAndPredicate reads a clause such as "the --gong flag of the kubelet, long deprecated, is removed".
func (c *clauses) readSubjectAndPredicate(start int) int {
	ws := c.words
	if ws.is(start, "support") && ws.is(start+1, "for") {
		start += 2
		// "Support for ringing via the --gong flag"
		if via := slices.IndexFunc(ws[start:min(start+4, len(ws))], func(w word) bool { return w.lower == "via" }); via >= 0 {
			start += via + 1
		}
	}
	subject := readPhrase(ws, start, Unknown)
	if ws.is(start, "it", "they") && len(c.subject.names) > 0 {
		subject = c.subject
		subject.end = start + 1
	}
	// "deprecated" and "now" may have been read as adjectives: "BigGongs now locked".
	for subject.end > start && ws.is(subject.end-1, "deprecated", "now", "also") {
		subject.end--
	}
	subject = c.resolve(subject, start)
	if len(subject.names) == 0 && !subject.hasNoun {
		if subject.end > start {
			c.subject = phrase{}
		}
		return start
	}

	verbAt := c.skipToVerb(&subject)
	c.setSubject(subject)
	c.isFuture = false
	end, _ := c.readPredicate(verbAt)
	return end
}

// skipToVerb passes over what describes a subject, and returns the index of its verb.
func (c *clauses) skipToVerb(subject *phrase) int {
	ws := c.words
	i := subject.end
	// "The --gong flag and its log are deprecated"
	if ws.is(i, "and") && subject.hasNoun && len(subject.names) > 0 {
		end := i + 1
		for ws.at(end).isNominal() && end <= i+maxUnknownWords+1 {
			end++
		}
		if end > i+1 && ws.at(end).role != verb {
			i = end
		}
	}
	isDefinite := len(subject.names) > 0 || subject.saysFollowing
	for isDefinite && (ws.is(i, "of", "for", "in", "from", "on") || ws.is(i, "to") && ws.at(i+1).component != "") {
		i = c.readOwner(subject, i)
	}
	if ws.at(i).role != relative && !ws.is(i, ",") {
		return i
	}
	// A clause about the subject's past ends in a comma, a version or a participle, and the verb follows.
	for j := i + 2; j < len(ws) && j < i+maxAsideWords && ws[j].role != condition && ws[j].role != boundary; j++ {
		before := ws[j-1]
		endsAside := before.lower == "," || before.shape == releaseNumber || before.role == verb && strings.HasSuffix(before.lower, "ed") || before.lower == "ga"
		if endsAside && ws.is(j, "is", "are", "was", "were", "has", "have", "will", "now") {
			return j
		}
	}
	return i
}

const maxAsideWords = 25

// readOwner reads "of the kubelet" or "of Gong and Bell" into a phrase, and returns the index after it.
func (c *clauses) readOwner(ph *phrase, at int) int {
	ws := c.words
	end := at + 1
	for ; ; end++ {
		w := ws.at(end)
		joinsTwo := w.role == conjunction && end > at+1 && isAnotherOwner(ws, end)
		if !joinsTwo && !isCommand(ws, end) && !w.isNominal() {
			break
		}
		if w.shape == dashes || w.shape == snakeCase {
			break
		}
		if ws.is(at, "of") && w.role == unlisted && isUpper(w.text[0]) {
			ph.kinds = append(slices.Clip(ph.kinds), w.text)
		}
	}
	ph.components = slices.Clip(ph.components)
	ph.addPrograms(ws, at, end)
	return end
}

// isAnotherOwner reports whether the conjunction at word i adds a component to a component, or a kind to a kind.
func isAnotherOwner(ws words, i int) bool {
	last, next := ws.at(i-1), i+1
	for ws.is(next, "and", "the") {
		next++
	}
	if last.role == conjunction {
		return true // ", and"
	}
	if last.component != "" {
		// In "removed from kube-proxy, and the kubelet now warns", the kubelet opens a clause.
		isLast := ws.is(next+1, "", ",", "and", ";", "is", "are", "has", "have") || ws.at(next+1).role == preposition
		return ws.at(next).component != "" && isLast
	}
	isKind := func(w *word) bool { return w.role == unlisted && isUpper(w.text[0]) }
	return isKind(last) && isKind(ws.at(next))
}

// resolve gives "the feature gate" or "this flag" the names that were last spoken of.
func (c *clauses) resolve(ph phrase, start int) phrase {
	ws := c.words
	if len(ph.names) > 0 || !ph.hasNoun || ph.noun == other || ws.is(ph.end, "for", "of", ":") {
		return ph
	}
	for i := start; i < ph.end; i++ {
		if ws[i].role != noun && !ws.is(i, "the", "this", "these", "its", "corresponding", "associated") {
			return ph
		}
	}
	for _, n := range c.topic.names {
		isSameType := n.typ == ph.noun || n.typ == Flag && ph.noun == option
		mayBeGate := (n.typ == Unknown || n.typ == FeatureGate) && (ph.noun == FeatureGate || ph.noun == Unknown)
		if isSameType || mayBeGate {
			n.typ = cmp.Or(n.typ, ph.noun)
			ph.names = append(ph.names, n)
			ph.kinds, ph.components, ph.command = c.topic.kinds, c.topic.components, c.topic.command
		}
	}
	return ph
}

func (c *clauses) setSubject(ph phrase) {
	c.subject = ph
	if len(ph.names) > 0 {
		c.topic = ph
	}
}

// readPredicate reads "is removed" at word i, and gives the event to the subject.
func (c *clauses) readPredicate(i int) (end int, ok bool) {
	ws := c.words
	if len(c.subject.names) == 0 && !c.subject.hasNoun || i >= len(ws) {
		return i, false
	}
	switch {
	case ws.is(i, "will", "would", "may", "might", "should", "must", "could", "shall"):
		c.isFuture = true
	case ws[i].role == auxiliary:
		c.isFuture = false
	case ws[i].role != verb && ws[i].role != modifier && !ws.is(i, "on", "always", "unconditionally", "thus", "going"):
		return i, false
	}

	for r := range predicates {
		rule := &predicates[r]
		matched := rule.match(rule.compiled.then, c.from(i))
		if matched == "" {
			continue
		}
		end = i + strings.Count(matched, " ")
		// In "and removed privileges", the verb has an object of its own.
		next := ws.at(end).role
		hasObject := ws[i].role == verb && end == i+1 && (next == unlisted || next == determiner || next == noun)
		if hasObject && rule.what != Renamed {
			return i, false
		}
		if what, ok := c.inThisRelease(rule, i, end); ok {
			end = c.record(rule, c.subject, end, what)
		}
		return end, true
	}
	return i, false
}

// inThisRelease returns what the predicate from start to end says of the release that lists the note, if anything.
func (c *clauses) inThisRelease(rule *rule, start, end int) (What, bool) {
	when := c.compareWithRelease(end)
	isPast := c.words.is(start, "was", "were")
	announces := rule == &predicates[0]
	switch {
	case announces:
		return Deprecated, !isPast
	case c.isFuture || when > 0 && rule.what != Deprecated:
		return Deprecated, rule.what == Removed
	case when < 0:
		// Notes are often written a release before they ship: "have been removed in v1.71" stands in 1.72.
		return Removed, rule.what == Removed && !isPast && c.words.at(start).role == auxiliary
	}
	return rule.what, true
}

// compareWithRelease is negative or positive if word i starts "in 1.70" and that is before or after the note's minor.
func (c *clauses) compareWithRelease(i int) int {
	m := saysWhen.FindStringSubmatch(c.from(i))
	if m == nil || c.release.IsZero() {
		return 0
	}
	major, _ := strconv.Atoi(m[1]) // out of range, it is the largest int
	minor, _ := strconv.Atoi(m[2])
	_, ownMinor, _ := strings.Cut(c.release.Minor(), ".")
	own, _ := strconv.Atoi(ownMinor)
	return cmp.Or(cmp.Compare(major, c.release.Major()), cmp.Compare(minor, own))
}
