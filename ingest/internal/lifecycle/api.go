package lifecycle

import (
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
)

// readKindsOfAPI reads on from "the Gong resource" or "all resources" through "in gongs.k8s.io/v1beta1",
// and returns the phrase that "the gongs.k8s.io/v1beta1 Gong" would be. It returns any other phrase as it is.
func (c *clauses) readKindsOfAPI(ph phrase) phrase {
	ws := c.words
	if ph.noun != API || ph.namesAPI() {
		return ph
	}
	// "The v1 Endpoints API" needs no group.
	if kind := ws.at(ph.end - 2).text; ws.is(ph.end-3, kubernetes.CoreAPI) && kubernetes.IsCoreKind(kind) {
		ph.names = []name{{text: kubernetes.CoreAPI, typ: API, kind: kind}}
		return ph
	}
	if !ws.is(ph.end, "in", "under", "within", "from") {
		return ph
	}
	api := readPhrase(ws, ph.end+1, API)
	api.start = ph.start
	for _, w := range ph.words(ws) {
		if w.mayBeKind() {
			api.kinds = append(api.kinds, w.text)
		}
	}
	saysWhich := len(api.kinds) > 0 || ws.are(ph.start, "all", "resources")
	if !api.namesAPI() || !saysWhich {
		return ph
	}
	return api
}

// completeAPI gives an event's API its group, and reports whether the event is about the API itself.
func (c *clauses) completeAPI(e *Event, hasKinds bool) bool {
	if bareVersionPattern.MatchString(e.Name) { // "kubeadm: removed the v1beta2 API"
		group := c.groupNamed()
		if group == "" && !hasKinds && !c.spellsOutAPI {
			group = kubernetes.ConfigGroup(e.Component)
		}
		if group == "" {
			return false
		}
		e.Name = group + "/" + e.Name
	}
	// An API that kubectl drops may still be served.
	isOnlyUnused := e.What == Removed && kubernetes.IsClient(e.Component) && !strings.Contains(e.Name, e.Component)
	e.Component = ""
	return !isOnlyUnused && (e.What == Added || e.What == DefaultOff || e.What.takesAway())
}

// groupNamed returns the one group that the sentence names, as "the gongs.k8s.io API group" or as gongs.k8s.io/v1, or "".
func (c *clauses) groupNamed() (only string) {
	for i, w := range c.words {
		if strings.HasSuffix(w.text, ".k8s.io") && c.words.is(i+1, "api", "group") {
			return w.text
		}
		group, _, _ := strings.Cut(w.lower, "/")
		if w.shape != groupVersion || !kubernetes.IsAPIGroup(group) {
			continue
		}
		if only != "" && only != group {
			return ""
		}
		only = group
	}
	return only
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
