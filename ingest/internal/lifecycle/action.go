package lifecycle

import "github.com/changelogdb/changelogdb/ingest/internal/names"

// readAction reads a clause such as "removed the --gong flag".
func (c *clauses) readAction(start int) (end int, ok bool) {
	ws := c.words
	verbAt, found := c.findActionVerb(start)
	if !found {
		return start, false
	}

	end = start
	for r := range actions {
		rule := &actions[r]
		verbWords := rule.match(rule.compiled.verb, c.from(verbAt))
		if verbWords == 0 {
			continue
		}
		object := c.readObject(verbAt+verbWords, rule.what)
		if rule.what == names.Deprecated && c.isSubject(object) {
			return start, false
		}
		ruleEnd, matches := c.readAfterObject(rule, object)
		if !matches {
			continue
		}
		object.addPrograms(ws, start, verbAt) // "Kubelet removed ..."
		c.setSubject(object)
		event := rule.event()
		if event.Says == names.Removed && c.compareWithRelease(ruleEnd) > 0 {
			event.Says = names.Deprecated // "Remove --gong in 1.74"
		}
		end, ok = c.record(event, object, ruleEnd), true
	}
	return end, ok
}

// isSubject reports whether a verb follows what looked like an object. In "Deprecated
// flag --gong of the kubelet has been removed", the first word is an adjective.
func (c *clauses) isSubject(ph phrase) bool {
	end := ph.end
	if opensOwner(c.words, end) {
		end = c.readOwner(&ph, end)
	}
	return c.words.at(end).role == auxiliary
}

// findActionVerb returns the index of the verb, if the clause at word i opens with one that states a fact.
func (c *clauses) findActionVerb(i int) (verbAt int, found bool) {
	ws := c.words
	if ws.is(i, "the") && ws.at(i+1).component != "" && ws.are(i+2, "no", "longer") {
		i++ // "the kubelet no longer accepts"; with any other verb, "the" opens a subject
	}
	if ws.are(i, "we", "are") || ws.are(i, "this", "release") {
		i += 2
	}
	for ws.at(i).role == modifier || ws.is(i, "we", "this", "pr", "has", "have") {
		i++
	}
	// Further into a note, "Remove the flag" is advice to the reader.
	isAdvice := !c.opensLine && ws.is(i, "remove", "delete", "drop", "add", "enable", "disable", "set", "replace")
	isVerb := ws.at(i).role == verb || ws.are(i, "no", "longer")
	return i, isVerb && !isCommand(ws, i) && !isAdvice
}

// readAfterObject reads the words that a rule wants after its object, such as "to beta".
func (c *clauses) readAfterObject(rule *rule, object phrase) (end int, matches bool) {
	if object.isEmpty() {
		return 0, false
	}
	if rule.then == "" {
		// "Removed the --gong default" leaves the flag, but "added a --gong command-line switch" adds it.
		return object.end, rule.what == names.Added || !modifiesNext(c.words, object.end)
	}
	end = object.end
	if c.words.is(end, "in", "for", "of") && c.words.at(end+1).component != "" {
		end += 2 // "enabled BigGongs in kube-proxy by default"
	}
	rest := c.from(end)
	return end + countWords(rule.compiled.then.FindString(rest)), rule.compiled.then.MatchString(rest)
}

// readObject reads what a verb acts on.
func (c *clauses) readObject(i int, what string) phrase {
	ws := c.words
	if ws.is(i, "it", "them") {
		return c.topic.calledIt(i)
	}
	object := readPhrase(ws, i, Unknown)
	object.endBefore(ws, "deprecated") // "marked --gong deprecated"
	// "Removed the feature gate for BigGongs". Where one is added, the name is as often that of a kind.
	isNamelessGate := object.noun == FeatureGate && len(object.names) == 0
	if isNamelessGate && what == names.Removed && ws.is(object.end, "for", "about", "of") {
		if named := readPhrase(ws, object.end+1, FeatureGate); len(named.names) > 0 {
			return named
		}
	}
	// In "Removed --bell, and --gong is now required", the last name opens the next clause.
	if what != names.Deprecated && ws.at(object.end).role == auxiliary {
		for j := object.end - 1; j > i; j-- {
			if ws[j].role == conjunction {
				return readPhrase(ws[:j], i, Unknown)
			}
		}
	}
	return c.resolve(c.readKindsOfAPI(object))
}
