package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// The questions' terms, as a sentence has them.
var (
	eventWords = map[string]string{
		"default-on": "now on by default", "default-off": "now off by default", "locked": "locked to another value",
		"unlisted": "not listed for this release", "action-required": "named by a note that requires action",
	}
)

func words(dictionary map[string]string, term string) string {
	return cmp.Or(dictionary[term], escape(term))
}

func (e Event) name() string {
	if e.Kind != "" {
		return code(e.Name) + " " + escape(e.Kind)
	}
	return code(e.Name)
}

// repeatsPrereleases reports whether a final release lists again what its pre-releases kept.
func (d *document) repeatsPrereleases() bool { return d.History == "branches" }

func (d *document) mayBeReverted(e Event) bool {
	return e.Evidence == "pre-release note" && d.repeatsPrereleases()
}

// source returns the PRs behind an event, or else the list that gives it.
func (d *document) source(e Event) string {
	switch {
	case len(e.PRs) == 0:
		return escape(e.Evidence)
	case d.mayBeReverted(e):
		return d.prLinks(e.PRs) + ", only in a pre-release"
	}
	return d.prLinks(e.PRs)
}

func (d *document) prLinks(prs []int) string {
	links := make([]string, len(prs))
	for i, pr := range prs {
		links[i] = link(fmt.Sprintf("#%d", pr), d.PRURLs[pr])
	}
	return strings.Join(links, ", ")
}

// nameList has one item for each sort of event, such as "Flags removed". A name has its PRs unless one of the notes does.
func (d *document) nameList(events []Event, notes []Note) string {
	names := map[string][]string{}
	for _, e := range events {
		name, remarks := e.name(), []string{}
		switch {
		case e.Type == inventory.Flag:
			name = code(e.Component + " " + e.Name)
		case e.Type == inventory.FeatureGate && e.Component == "kubeadm":
			remarks = append(remarks, "kubeadm's own")
		}
		if e.isAgain {
			remarks = append(remarks, "again, since "+escape(e.Release))
		}
		if e.Replacement != "" {
			remarks = append(remarks, "use "+code(e.Replacement))
		}
		if len(e.PRs) > 0 && (!e.isToldBy(notes) || d.mayBeReverted(e)) {
			remarks = append(remarks, d.source(e))
		}
		things := cmp.Or(schema.NameTypeOf(e.Type).Many, "names")
		lead := strings.ToUpper(things[:1]) + things[1:] + " " + words(eventWords, e.Event)
		names[lead] = appendNew(names[lead], name+parenthesized(remarks))
	}
	var items []string
	for _, lead := range slices.Sorted(maps.Keys(names)) {
		slices.Sort(names[lead])
		items = append(items, "- **"+lead+":** "+strings.Join(names[lead], ", "))
	}
	return strings.Join(items, "\n")
}

func parenthesized(remarks []string) string {
	if len(remarks) == 0 {
		return ""
	}
	return " (" + strings.Join(remarks, "; ") + ")"
}

// attribution is the "([#1](URL), [@a](URL)) [SIG Node]" that ends a note. A plan needs only its PRs.
var attribution = lazyregexp.New(`\s*\((?:(?:\[[#@][\w\[\]-]+\]\([^()\s]*\)|[#@][\w-]+)[,\s]*)+\)\s*(?:\[SIG [^\]]*\])?\s*$`)

// noteList writes notes as items, each starting with prefix.
func (d *document) noteList(notes []Note, prefix string) string {
	var items []string
	for _, n := range notes {
		blocks := n.blocks()
		if len(blocks) == 0 || !blocks[0].isParagraph {
			blocks = slices.Insert(blocks, 0, paragraph("Note:"))
		}
		// The PRs follow the first paragraph, where a reader who skims finds them.
		blocks[0].markdown = prefix + n.lead() + blocks[0].markdown + parenthesized(d.remarks(n, blocks))
		items = append(items, listItem("- ", blocks))
	}
	return strings.Join(items, "\n")
}

func (n Note) blocks() []block {
	if n.Markdown == "" {
		return []block{paragraph(strings.TrimSpace(escape(n.Text)))}
	}
	return safeBlocks(attribution.ReplaceAllString(n.Markdown, ""))
}

func (n Note) lead() string {
	var lead []string
	if n.CVE != "" {
		lead = append(lead, escape(n.CVE))
	}
	if n.UndoneIn != "" {
		lead = append(lead, "Turned off again in "+escape(n.UndoneIn))
	}
	if n.FixedIn != "" {
		lead = append(lead, "Not fixed until "+escape(n.FixedIn))
	}
	if len(lead) == 0 {
		return ""
	}
	return "**" + strings.Join(lead, ". ") + ":** "
}

// remarks returns the PRs that a note's own text does not link, and what else to know of it.
func (d *document) remarks(n Note, blocks []block) []string {
	unlinked := slices.DeleteFunc(slices.Clone(n.PRs), func(pr int) bool {
		return slices.ContainsFunc(blocks, func(b block) bool { return strings.Contains(b.markdown, "("+d.PRURLs[pr]+")") && d.PRURLs[pr] != "" })
	})
	var remarks []string
	if len(unlinked) > 0 {
		remarks = append(remarks, d.prLinks(unlinked))
	}
	if n.PrereleaseOnly && d.repeatsPrereleases() {
		remarks = append(remarks, "only in the notes of "+escape(n.Release))
	}
	return remarks
}

// cveList has one item for the CVEs that share their words, as those of one dependency's update do.
func cveList(cves []CVE, areOpen bool) string {
	var texts []string
	ids := map[string][]string{}
	for _, cve := range cves {
		var remarks []string
		if rating := strings.TrimSpace(cve.Rating + " " + cve.Score.String()); rating != "" {
			remarks = append(remarks, escape(rating))
		}
		switch {
		case cve.doubt() != "":
			remarks = append(remarks, cve.doubt()+", and surely in "+escape(cve.FixedIn))
		case cve.FixedIn != "":
			remarks = append(remarks, "fixed in "+escape(cve.FixedIn))
		case areOpen:
			remarks = append(remarks, "no fix yet")
		}
		texts = appendNew(texts, cve.Text)
		ids[cve.Text] = append(ids[cve.Text], link(escape(cve.ID), cve.URL)+parenthesized(remarks))
	}
	items := make([]string, len(texts))
	for i, text := range texts {
		items[i] = "- " + strings.Join(ids[text], ", ") + ": " + escape(text)
	}
	return strings.Join(items, "\n")
}
