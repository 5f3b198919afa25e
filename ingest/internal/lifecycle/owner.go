package lifecycle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/profile"
)

// opensOwner reports whether word i opens "of the kubelet", "for kubectl run" or the like.
func opensOwner(ws words, i int) bool {
	return ws.is(i, "of", "for", "in", "from", "on") || (ws.is(i, "to") && ws.at(i+1).component != "")
}

// readOwner reads "of the kubelet" or "of Gong and Bell" into a phrase, and returns the index after it.
func (c *clauses) readOwner(ph *phrase, at int) int {
	ws := c.words
	end := at + 1
	for ; continuesOwner(ws, at, end); end++ {
		if ws.is(at, "of") && ws[end].mayBeKind() {
			ph.kinds = append(slices.Clip(ph.kinds), ws[end].text) // copies of the phrase share the slice
		}
	}
	ph.addPrograms(ws, at, end)
	return end
}

// continuesOwner reports whether word i is still part of the owner whose preposition is at start.
func continuesOwner(ws words, start, i int) bool {
	switch w := ws.at(i); {
	case w.role == conjunction:
		return i > start+1 && isAnotherOwner(ws, i)
	case w.shape == dashes, w.shape == snakeCase:
		return false
	default:
		return w.isNominal() || isCommand(ws, i)
	}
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
	return last.mayBeKind() && ws.at(next).mayBeKind()
}

// addPrograms notes the components and the command among the words from start to end.
func (ph *phrase) addPrograms(ws words, start, end int) {
	for i := start; i < end; i++ {
		if c := programNamed(ws.at(i)); c != "" && !slices.Contains(ph.components, c) {
			ph.components = append(slices.Clip(ph.components), c)
			ph.command = cmp.Or(ph.command, strings.Join(commandAfter(ws, i), " "))
		}
	}
}

// toolEndings end the names of the tools that projects ship beside their main program.
var toolEndings = []string{"ctl", "utl", "tool"}

// programNamed returns the component or the tool that a word names, or "".
func programNamed(w *word) string {
	for _, ending := range toolEndings {
		if w.role == unlisted && w.shape == plain && w.lower != ending && strings.HasSuffix(w.lower, ending) {
			return w.lower
		}
	}
	return w.component
}

// componentsOf returns the components that have a name of a phrase, or one empty string.
func (c *clauses) componentsOf(n name, ph phrase) []string {
	// What a note of kubeadm says of a kubelet flag, it says of kubeadm's use of that flag.
	if c.program == profile.Kubeadm {
		return []string{c.program}
	}
	if len(ph.components) > 0 {
		return ph.components
	}
	if c.program != "" {
		return []string{c.program}
	}
	component := func(w *word) string { return w.component }
	nearby := cmp.Or(c.sentences[c.index].words.only(component), c.sentences[0].words.only(component))
	// All components but kubeadm share their gates, so one that is named in passing says nothing.
	if n.typ == FeatureGate && nearby != profile.Kubeadm {
		nearby = ""
	}
	return []string{nearby}
}

// commandsOf returns the commands that a program's name is limited to, or one empty string. Where the
// phrase has none, they are those of its sentence, or else of the next: "Affected commands are ...".
func (c *clauses) commandsOf(typ Type, program string, ph phrase) (found []string) {
	if typ != Flag || commands[program] == nil {
		return []string{""}
	}
	if ph.command != "" {
		return []string{ph.command}
	}
	for _, s := range c.sentences[c.index:min(c.index+2, len(c.sentences))] {
		for i, w := range s.words {
			if command := commandAfter(s.words, i); w.component == program && command != nil && !s.words.is(i-1, "use") {
				found = append(found, strings.Join(command, " "))
			}
		}
		if found != nil {
			return found
		}
	}
	return []string{""}
}

// isCommand reports whether word i is one of the commands in "kubeadm upgrade apply".
func isCommand(ws words, i int) bool {
	for back := 1; back <= maxCommandWords; back++ {
		if program := ws.at(i - back).component; program != "" {
			return len(commandAfter(ws, i-back)) >= back
		}
	}
	return false
}

// commandAfter returns the commands that follow the program at word i.
func commandAfter(ws words, i int) (command []string) {
	for _, choices := range commands[ws.at(i).component] {
		if i++; !ws.is(i, choices...) {
			break
		}
		command = append(command, ws[i].lower)
	}
	return command
}
