package lifecycle

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/profile"
)

// readKindsOfAPI reads on from "the Gong resource" or "all resources" through "in gongs.k8s.io/v1beta1",
// and returns the phrase that "the gongs.k8s.io/v1beta1 Gong" would be. It returns any other phrase as it is.
func (c *clauses) readKindsOfAPI(ph phrase) phrase {
	ws := c.words
	if ph.noun != API {
		return ph
	}
	// "The v1 Endpoints API" needs no group.
	if kind := ws.at(ph.end - 2).text; ws.is(ph.end-3, coreAPI) && slices.Contains(coreKinds, kind) {
		ph.names = []name{{text: coreAPI, typ: API, kind: kind}}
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
func (c *clauses) completeAPI(e *names.Observation, hasKinds bool) bool {
	if bareVersionPattern.MatchString(e.Name) { // "kubeadm: removed the v1beta2 API"
		group := c.groupNamed()
		// A bare version in the notes of the other programs is as often of another API.
		meansConfiguration := (e.Program == profile.Kubeadm || e.Program == profile.Scheduler) && !hasKinds
		if group == "" && meansConfiguration && !hasWord(c.sentences, func(w *word) bool { return w.apiGroup() != "" }) {
			group = profile.Kubernetes.Program(e.Program).ConfigGroups[0]
		}
		if group == "" {
			return false
		}
		e.Name = group + "/" + e.Name
	}
	// An API that kubectl drops may still be served.
	isClient := profile.Kubernetes.Program(e.Program).IsClient || e.Program == "client-go"
	isOnlyUnused := e.Says == names.Removed && isClient && !strings.Contains(e.Name, e.Program)
	e.Program = ""
	return !isOnlyUnused && (e.Says == names.Added || e.Says == names.DefaultOff || takesAway(e.Says))
}

// groupNamed returns the one group that the sentence names, as "the gongs.k8s.io API group" or as gongs.k8s.io/v1, or "".
func (c *clauses) groupNamed() string {
	for i, w := range c.words {
		if strings.HasSuffix(w.text, ".k8s.io") && c.words.is(i+1, "api", "group") {
			return w.text
		}
	}
	return c.words.only((*word).apiGroup)
}

// kindsOf returns the kinds that an event is limited to, or one empty string.
func kindsOf(n name, ph phrase) []string {
	if n.typ != API || n.kind != "" || ph.kinds == nil {
		return []string{n.kind}
	}
	return lists.Map(ph.kinds, singular)
}
