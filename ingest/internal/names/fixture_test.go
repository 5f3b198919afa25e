package names

import (
	"slices"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// release reads 1.72.3 or 1.72.0-alpha.1, and gives it the database's orders.
func release(version string) Release {
	place := func(version string) schema.Place {
		v, err := schema.ParseVersion(version)
		if err != nil {
			panic(err)
		}
		return schema.Places([]schema.Version{v})[0]
	}
	final, _, isPrerelease := strings.Cut(version, "-")
	p := place(version)
	return Release{Point{p.Order, p.MinorOrder, p.Version.IsPatch()}, "v" + version, p.Version.Minor(), isPrerelease, place(final).Order}
}

// project reads sources, one observation on each line:
//
//	1.72.0: removed flag --gong program=kubelet    a note, which is a change of its own unless it has change=N
//	1.73.0: names flag --gong                      a note that only has the name
//	gate list 1.71: beta feature-gate BigGongs     a list, which is known by its evidence unless it has file=NAME
//	profile 1.71: removed flag --gong              a fact of the profile
func project(lines string) Project {
	p := Project{Profile: profile.Kubernetes, HasBranches: true}
	p.Profile.Facts = nil
	said := map[string][]Observation{}
	for i, line := range strings.Split(lines, "\n") {
		source, saying, found := strings.Cut(strings.TrimSpace(line), ": ")
		if !found {
			continue
		}
		words := strings.Fields(saying)
		more := settings(words[3:])
		o := Observation{
			Thing: Thing{Type: strings.TrimSuffix(words[1], "?"), Name: words[2], Kind: more["kind"], Program: more["program"], Command: more["command"]},
			Says:  words[0], Replacement: more["use"], LockedTo: more["to"],
		}
		if space := strings.LastIndex(source, " "); space > 0 {
			o.Evidence, o.Minor = source[:space], schema.Minor(source[space+1:])
			if o.Evidence == "profile" {
				p.Profile.Facts = append(p.Profile.Facts, profile.Fact{Minor: o.Minor, Says: o.Says, Type: o.Type, Names: []string{o.Name}, Kind: o.Kind})
				continue
			}
			said[o.Evidence+more["file"]] = append(said[o.Evidence+more["file"]], o)
			continue
		}
		note := &Note{EntryID: int64(i), ChangeID: int64(1000 + i), Identity: line, Release: release(source), Words: []string{o.Name}, SIGs: strings.Fields(more["sig"])}
		if change, err := strconv.Atoi(more["change"]); err == nil {
			note.ChangeID = int64(change)
		}
		if o.Type != "" {
			note.Mentions = []schema.Mention{{Type: o.Type, Name: o.Name}, {Type: "component", Name: o.Program}}
		}
		if o.Says != "names" {
			note.Observations = []Observation{o}
		}
		p.Notes = append(p.Notes, note)
	}
	for name, observations := range said {
		p.Lists = append(p.Lists, List{name, observations})
	}
	return p
}

func settings(words []string) map[string]string {
	values := map[string]string{}
	for _, word := range words {
		key, value, _ := strings.Cut(word, "=")
		values[key] = value
	}
	return values
}

func joined(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

func describe(events []*Event) string {
	var lines []string
	for _, e := range events {
		line := joined(e.Release.Version, e.Evidence+":", e.Says, e.Name, e.Kind, e.Program, e.LockedTo, e.Replacement, strings.Join(e.SIGs, ","))
		lines = append(lines, line+strings.Repeat("?", e.LaterNotes))
	}
	return strings.Join(lines, "; ")
}

// lookUp does what changelog.verdicts_on does, for a use such as "flag --gong program=kubelet".
func lookUp(p Project, used, from, to string) string {
	words := strings.Fields(used)
	more := settings(words[2:])
	said := func(key string) string {
		if more[key] == "" {
			return unsaid
		}
		return more[key]
	}
	owner := said("program") + " " + said("command")
	if words[0] == schema.TypeAPI || more["kind"] != "" {
		owner = said("kind")
	}

	all := Weigh(p).Names
	var lines []string
	for _, spelling := range []string{strings.ToLower(words[1]), groupOf(words[1]) + "/" + AnyOther, AnyOther} {
		i := slices.IndexFunc(all, func(n Name) bool { return n.Type == words[0] && n.Spelling == spelling })
		if i < 0 {
			continue
		}
		for _, v := range all[i].Verdicts {
			if v.Owner != all[i].ownerOf(owner) || !agree(v.Value, said("value")) || !p.isWithin(release(to).Point, v.Span) {
				continue
			}
			if v.Event == nil {
				lines = append(lines, v.Severity+" unlisted")
			} else if isNew := !p.contains(release(from).Point, v.Event.Release.Point); v.When == Always || isNew == (v.When == OnTheWay) {
				lines = append(lines, joined(v.Severity, v.Event.Says, v.Event.Release.Version, v.Replacement, v.InterimReplacement, v.Doubt))
			}
		}
		break
	}
	slices.Sort(lines)
	return strings.Join(lines, "; ")
}
