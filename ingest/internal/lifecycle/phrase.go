package lifecycle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
)

// A name is an identifier, with the type that the words around it give it.
type name struct {
	text string
	typ  Type
	kind string // of an API that is written group/version.Kind
}

// A phrase is a noun phrase: "the kubelet's unused --gong and --bell flags".
type phrase struct {
	names      []name
	noun       Type // that of its first part that has one
	hasNoun    bool
	kinds      []string // capitalized words, which are kinds if it names an API
	components []string
	command    string

	saysFollowing bool // its names come later: "the following flags"
	end           int  // the index of the word after it
}

// A part is what stands between the conjunctions of a phrase.
type part struct {
	start, end int
	names      []int // the indexes of the words that may be names
	noun       Type
	nounAt     int  // the index of the noun, or -1
	isLoose    bool // it has words that we do not know, as in "the dockershim related flags"
}

func (p part) isEmpty() bool { return len(p.names) == 0 && p.nounAt < 0 }

// maxUnknownWords is how many words that we do not know may stand before a name or its noun.
const maxUnknownWords = 3

// readPhrase reads the noun phrase that starts at word i. A noun from outside it,
// as in "the following flags: ...", types the names that have none.
func readPhrase(ws words, i int, outerNoun Type) phrase {
	parts := []part{readPart(ws, i)}
	for {
		last := parts[len(parts)-1]
		start := last.end
		for ws.at(start).role == conjunction {
			start++
		}
		if start == last.end {
			break
		}
		next := readPart(ws, start)
		// Adjectives are joined too: "the deprecated and unused flags".
		onlyAdjectives := len(parts) == 1 && last.isEmpty() && !last.isLoose && last.end > last.start
		if onlyAdjectives && ws.is(last.end, "and") {
			parts[0] = next
			continue
		}
		if last.isEmpty() || !continuesList(ws, next) {
			break
		}
		parts = append(parts, next)
	}
	return newPhrase(ws, i, parts, outerNoun)
}

// continuesList tells ", and --bell" from ", and deprecated --bell" and ", pods can".
func continuesList(ws words, next part) bool {
	opensWithVerb := ws.at(next.start).role == verb
	return len(next.names) > 0 && !next.isLoose && !opensWithVerb && !modifiesNext(ws, next.end)
}

// modifiesNext reports whether the phrase that ends at i describes another word: "the --gong default".
func modifiesNext(ws words, i int) bool {
	return ws.at(i).role == unlisted
}

func readPart(ws words, start int) part {
	p := part{start: start, nounAt: -1}
	unknown := 0
	for p.end = start; ; p.end++ {
		switch w := ws.at(p.end); {
		case w.role == determiner:
			// In "kubelet honors the flag", what went before was a verb.
			if p.isLoose || !p.isEmpty() {
				return p
			}
		case w.role == modifier, w.lower == "deprecated", w.shape == releaseNumber, isCommand(ws, p.end):
		case w.role == noun:
			// The last noun is the head, but "the BigGongs feature gate option" is a gate.
			// And "the gongSize default value" is no value of ours.
			keepsNoun := p.noun == FeatureGate || p.noun == other && w.noun == Value || p.nounAt >= 0 && w.noun == Unknown
			if !keepsNoun {
				p.noun, p.nounAt = w.noun, p.end
			}
		case w.role != unlisted:
			return p
		case mayBeName(ws, p.end):
			p.names = append(p.names, p.end)
		case len(p.names) > 0, unknown == maxUnknownWords, strings.HasSuffix(w.lower, "ing"):
			return p
		default:
			unknown++
			p.isLoose = true
			p.noun, p.nounAt = Unknown, -1 // "the feature gate cleanup" is a cleanup
		}
	}
}

func mayBeName(ws words, i int) bool {
	w := ws.at(i)
	if w.shape != plain {
		return true
	}
	// A name of one word shows only by its company: "the Gongs feature gate", "the batch/v1beta1 Gong API".
	before, after := ws.at(i-1), ws.at(i+1)
	besideAPI := before.shape == groupVersion || after.shape == groupVersion
	endsTitle := before.role == unlisted && isCapitalized(before.text) // "the Pod Security admission plugin"
	beforeNoun := (after.noun == FeatureGate || after.noun == AdmissionPlugin) && !endsTitle
	return i > 0 && isCapitalized(w.text) && (besideAPI || beforeNoun)
}

// isCommand reports whether word i is one of the commands in "kubeadm upgrade apply".
func isCommand(ws words, i int) bool {
	for back := 1; back <= kubernetes.MaxCommandWords; back++ {
		if program := ws.at(i - back).component; program != "" {
			return len(commandAfter(ws, i-back)) >= back
		}
	}
	return false
}

// commandAfter returns the commands that follow the program at word i.
func commandAfter(ws words, i int) (command []string) {
	program := ws.at(i).component
	for i++; len(command) < kubernetes.MaxCommandWords && kubernetes.IsCommand(program, len(command), ws.at(i).lower); i++ {
		command = append(command, ws.at(i).lower)
	}
	return command
}

func newPhrase(ws words, start int, parts []part, outerNoun Type) phrase {
	ph := phrase{end: parts[len(parts)-1].end}
	ph.addPrograms(ws, start, ph.end)
	for i := start; i < ph.end; i++ {
		ph.saysFollowing = ph.saysFollowing || ws.is(i, "following")
	}
	for i, p := range parts {
		if p.nounAt >= 0 && !ph.hasNoun {
			ph.noun, ph.hasNoun = p.noun, true
		}
		if len(p.names) == 0 {
			continue
		}
		noun := cmp.Or(nounFor(ws, parts, i), outerNoun)
		for _, at := range p.names {
			w := ws.at(at)
			if (w.shape == upperCamel || w.shape == plain) && (noun == API || noun == Unknown) {
				ph.kinds = append(ph.kinds, w.text)
			}
			if n, ok := newName(w, noun); ok && isHead(ws, p, at) {
				ph.names = append(ph.names, n)
			}
		}
	}
	if slices.ContainsFunc(ph.names, func(n name) bool { return n.typ == API }) {
		ph.names = slices.DeleteFunc(ph.names, func(n name) bool { return n.typ == Unknown }) // they are its kinds
	}
	return ph
}

// addPrograms notes the components and the command among the words from start to end.
func (ph *phrase) addPrograms(ws words, start, end int) {
	for i := start; i < end; i++ {
		if c := ws.at(i).component; c != "" && !slices.Contains(ph.components, c) {
			ph.components = append(ph.components, c)
			ph.command = cmp.Or(ph.command, strings.Join(commandAfter(ws, i), " "))
		}
	}
}

// nounFor returns the noun of part i, which it may share: "feature gates A and B", "A and B feature gates".
func nounFor(ws words, parts []part, i int) Type {
	if parts[i].nounAt >= 0 {
		return parts[i].noun
	}
	for _, before := range slices.Backward(parts[:i]) {
		if before.nounAt >= 0 {
			if len(before.names) > 0 && before.nounAt < before.names[0] {
				return before.noun
			}
			break
		}
	}
	for j := i + 1; j < len(parts); j++ {
		if parts[j].nounAt >= 0 {
			// "For DaemonSets, BigGongs feature gate..." is no list.
			isList := j > i+1 || ws.is(parts[j].start-1, "and", "or") || strings.HasSuffix(ws.at(parts[j].nounAt).lower, "s")
			if isList {
				return parts[j].noun
			}
			break
		}
	}
	return Unknown
}

// isHead tells the name from one that describes it: of "the StatefulSet BigGongs feature gate", only BigGongs.
func isHead(ws words, p part, at int) bool {
	w := ws.at(at)
	if strings.HasPrefix(w.text, "--feature-gate") && ws.at(at+1).shape == upperCamel {
		return false // it only carries the gate
	}
	if strings.HasSuffix(w.text, "Configuration") && len(p.names) == 1 && ws.is(at+1, "feature-gates") {
		return false // "the KubeletConfiguration feature gates" are those that it holds
	}
	if w.shape == dashes || w.shape == snakeCase || w.shape == groupVersion || len(p.names) == 1 {
		return true
	}
	if w.shape == bareVersion {
		return !slices.ContainsFunc(p.names, func(i int) bool { return ws.at(i).shape == groupVersion })
	}
	return at == p.names[len(p.names)-1] && ws.at(p.names[0]).shape != dashes
}

// newName types a word by its shape and its noun. It reports false for one that is no name of ours.
func newName(w *word, noun Type) (name, bool) {
	isFlagNoun := noun == Flag || noun == option
	switch w.shape {
	case dashes:
		// Of "--mode=fast is removed", only the value is.
		return name{text: w.text, typ: Flag}, w.value == "" && noun != Value && noun != other
	case hyphenated:
		return name{text: "--" + w.text, typ: Flag}, noun == Flag && isFlagName(w.text)
	case snakeCase:
		mayBeMetric := looksLikeMetric(w.text) || w.amongMetrics && strings.Count(w.text, "_") > 1
		return name{text: w.text, typ: Metric}, noun == Metric || noun == Unknown && mayBeMetric
	case groupVersion:
		api, kind := cutKind(w.text)
		return name{text: api, typ: API, kind: kind}, kubernetes.IsAPIGroup(api[:strings.IndexByte(api, '/')]) && noun != other && noun != Field
	case bareVersion:
		return name{text: w.text, typ: API}, noun == API || noun == Unknown
	case fieldPath:
		return name{text: lastKey(w.text), typ: Field}, noun == Field || noun == option || noun == Unknown
	}
	switch {
	case noun == API, noun == Metric, noun == other:
		return name{}, false
	case isFlagNoun && w.shape == lowerCamel:
		return name{text: w.text, typ: Field}, true
	case isFlagNoun: // gates are often called flags
		return name{text: w.text}, true
	}
	return name{text: w.text, typ: noun}, true
}

// isFlagName tells "the gong-size flag" from "the kubelet-specific flag".
func isFlagName(text string) bool {
	last := text[strings.LastIndexByte(text, '-')+1:]
	isAdjective := strings.HasPrefix(text, "non-") || strings.HasSuffix(last, "ed") ||
		slices.Contains([]string{"specific", "level", "only", "line", "in", "out"}, last)
	return !isAdjective || strings.Count(text, "-") > 1
}

// metricUnits end the names of metrics.
var metricUnits = []string{"total", "seconds", "microseconds", "milliseconds", "bytes", "count", "info", "duration", "latency", "errors"}

// looksLikeMetric reports whether a name in snake case has the prefix or the unit of a metric.
func looksLikeMetric(text string) bool {
	_, hasPrefix := kubernetes.CutMetricPrefix(text)
	hasUnit := slices.Contains(metricUnits, text[strings.LastIndexByte(text, '_')+1:])
	return hasPrefix || hasUnit && strings.Count(text, "_") > 1
}
