package lifecycle

import (
	"slices"
	"strings"
)

// A name is an identifier, with the type that the words around it give it.
type name struct {
	text string
	typ  Type
	kind string // of an API that is written group/version.Kind
}

// mayBeCalled reports whether a noun by itself can stand for the name.
func (n name) mayBeCalled(noun Type) bool {
	switch n.typ {
	case Flag:
		return noun == Flag || noun == option
	case FeatureGate:
		return noun == FeatureGate || noun == Unknown || noun == Flag
	case Unknown:
		return noun == FeatureGate || noun == Unknown // "the feature"
	}
	return noun == n.typ
}

// newName types a word by its shape and its noun. It reports false for one that is no name of ours.
func newName(w *word, noun Type) (name, bool) {
	isFlagNoun := noun == Flag || noun == option
	switch w.shape {
	case dashes:
		// Of "--mode=fast is removed", only the value is.
		return name{text: w.text, typ: Flag}, w.value == "" && noun != Value && noun != other
	case hyphenated, bareName:
		isMode := noun == Value && w.shape == bareName
		if noun == FeatureGate || isMode {
			return name{text: w.text, typ: noun}, isFlagName(w.text)
		}
		return name{text: "--" + w.text, typ: Flag}, noun == Flag && isFlagName(w.text)
	case snakeCase:
		isLabel := w.value != "" // gong_strikes_total{gong_size="2"}
		return name{text: w.text, typ: Metric}, !isLabel && (noun == Metric || (noun == Unknown && mayBeMetric(w)))
	case groupVersion:
		api, kind := cutKind(w.text)
		return name{text: api, typ: API, kind: kind}, w.apiGroup() != "" && noun != other && noun != Field
	case bareVersion:
		return name{text: w.text, typ: API}, noun == API || noun == Unknown
	case fieldPath:
		if noun == FeatureGate && isLower(w.text[0]) && isLower(lastKey(w.text)[0]) { // gongs.ringTwice
			return name{text: w.text, typ: noun}, true
		}
		return name{text: lastKey(w.text), typ: Field}, noun == Field || noun == option || noun == Unknown
	}
	switch {
	case noun == API, noun == Metric, noun == other:
		return name{}, false
	case isFlagNoun && w.shape == lowerCamel:
		return name{text: w.text, typ: Field}, true
	case noun == FeatureGate: // authors copy the name of the constant, BigGongsGate
		return name{text: strings.TrimSuffix(w.text, "Gate"), typ: noun}, w.text != "Gate"
	case isFlagNoun: // gates are often called flags
		return name{text: w.text}, true
	}
	return name{text: w.text, typ: noun}, true
}

// isFlagName tells "the gong-size flag" from "the kubelet-specific flag".
func isFlagName(text string) bool {
	if strings.Contains(text, ".") {
		return true
	}
	last := text[strings.LastIndexByte(text, '-')+1:]
	isAdjective := strings.HasPrefix(text, "non-") || strings.HasSuffix(last, "ed") ||
		slices.Contains([]string{"specific", "level", "only", "line", "in", "out"}, last)
	return !isAdjective || strings.Count(text, "-") > 1
}

// metricUnits end the names of metrics.
var metricUnits = []string{"total", "seconds", "microseconds", "milliseconds", "bytes", "count", "info", "duration", "latency", "errors"}

// looksLikeMetric reports whether a name in snake case has the prefix or the unit of a metric.
func looksLikeMetric(text string) bool {
	hasUnit := slices.Contains(metricUnits, text[strings.LastIndexByte(text, '_')+1:])
	return hasMetricPrefix(text) || (hasUnit && strings.Count(text, "_") > 1)
}

// mayBeMetric also takes any long name in a note that speaks of metrics.
func mayBeMetric(w *word) bool {
	return looksLikeMetric(w.text) || (w.amongMetrics && strings.Count(w.text, "_") > 1)
}

// mayBeName reports whether word i, which the vocabulary lacks, is spelled or placed as a name is.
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

// withoutDescriptions returns the names of a part, less the words that only look like one.
func withoutDescriptions(ws words, p part, noun Type) []int {
	return slices.DeleteFunc(slices.Clone(p.names), func(i int) bool {
		w, next := ws.at(i), ws.at(i+1)
		switch w.shape {
		case hyphenated: // "the BigGongs kubeadm-specific feature gate", "the dual-stack feature gate"
			describesGate := len(p.names) > 1 || (strings.Contains(next.lower, "gate") && !strings.Contains(w.text, "."))
			return noun == AdmissionPlugin || (noun == FeatureGate && describesGate)
		case dashes: // "--feature-gates BigGongs"
			return strings.HasPrefix(w.text, "--feature-gate") && next.shape == upperCamel
		case lowerCamel: // "the gongAdvisor flags"
			return next.lower == "flags" && len(p.names) == 1
		default: // "the KubeletConfiguration feature gates" are those that it holds
			return strings.HasSuffix(w.text, "Configuration") && next.lower == "feature-gates" && len(p.names) == 1
		}
	})
}

// isHead tells the name from one that describes it: of "the StatefulSet BigGongs feature gate", only BigGongs.
func isHead(ws words, p part, at int) bool {
	shape, isLast := ws[at].shape, at == p.names[len(p.names)-1]
	return shape == dashes || shape == snakeCase || shape == groupVersion || isLast && ws[p.names[0]].shape != dashes
}
