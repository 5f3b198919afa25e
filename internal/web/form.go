package web

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

// A form asks for the parameters of a question.
type form struct {
	Action  string
	Fields  []field
	Folded  []field             // which take a click to see
	Lists   map[string][]string // of suggestions, by the id that fields know them by
	Problem string              // one that belongs to no field
	Limit   string              // of the page of rows, which no field asks for

	values   url.Values
	isPosted bool // it holds what no address can, so a suggestion must send it again
}

type field struct {
	Name, Label, Hint  string
	Value, Placeholder string
	Required           bool

	// A field is a line of text unless one of these says otherwise.
	Options          []string // to choose one from; "" is none
	List             string   // the id of suggestions for the line
	IsSwitch, IsArea bool
	IsLong           bool

	Problem string
	Nearest []item
	Tries   []item // the same as buttons, whose Href is their value
}

// suggestionButton is the name of those buttons. Its value is FIELD=VALUE.
const suggestionButton = "try"

// maxOptions is as many as are easier to pick from than to type.
const maxOptions = 60

func (v *visit) newForm(action string, q *queries.Question, values url.Values) *form {
	f := &form{Action: action, Lists: map[string][]string{}, Limit: values.Get("limit"), values: values}
	if len(v.projects) > 1 || values.Has("project") || v.ProjectParam() != "" {
		project := field{Name: "project", Label: "Project", Value: v.Project, Options: v.projects}
		if q.TakesAllProjects {
			project.Options = append([]string{queries.AllProjects}, v.projects...)
		}
		if v.wrongProject != nil {
			project.Value = render.Safe(values.Get("project"))
		}
		if q.IsAboutFleet() {
			project.Value, project.Options = render.Safe(values.Get("project")), append([]string{""}, v.projects...)
		}
		f.Fields = append(f.Fields, project.offeringItsValue())
	}
	for _, p := range q.Params {
		f.add(p, v.choices(p))
	}
	return f
}

func (f *form) add(p queries.Param, choices []string) {
	added := field{
		Name: p.Name, Label: inWords(p.Name), Hint: p.Help, Required: p.Required,
		Value: render.Safe(strings.Join(f.values[p.Name], ", ")), Placeholder: p.Default,
	}
	// A release may also be typed as a bare minor or with a vendor's suffix, and a version need not be loaded.
	isTyped := strings.HasSuffix(p.Type, "release") || p.Type == "version" || p.List || len(choices) > maxOptions
	switch {
	case p.Type == "flag" && p.Default != "true":
		added.IsSwitch = true
	case p.Type == "flag": // a box without its tick sends nothing, which would mean the default
		added.Options = []string{"true", "false"}
	case p.Type == "json":
		added.IsArea, added.IsLong = true, true
	case len(choices) == 0:
		added.IsLong = p.Name == "text"
		if isAboutNothingLoaded := p.Type == "sig" || p.Type == "component"; isAboutNothingLoaded && added.Value == "" && !p.Required {
			return
		}
	case isTyped:
		added.List = "list-" + strings.TrimPrefix(p.Type, "upper-")
		if len(p.FixedChoices()) > 0 {
			added.List = "list-of-" + p.Name
		}
		added.IsLong = p.Type == "module"
		f.Lists[added.List] = choices
	case p.Required || p.Default != "":
		added.Options = choices
	default:
		added.Options = append([]string{""}, choices...)
	}
	if added.Options != nil && added.Value == "" {
		added.Value = p.Default
	}
	if p.List && !strings.Contains(p.Help, "comma") {
		added.Hint += " Put commas between several."
	}
	f.Fields = append(f.Fields, added.offeringItsValue())
}

// offeringItsValue keeps what the address says, such as "SIG Network" or a
// mistake, from turning into the first option when the form is sent again.
func (f field) offeringItsValue() field {
	if f.Options != nil && f.Value != "" && !slices.Contains(f.Options, f.Value) {
		f.Options = append(slices.Clone(f.Options), f.Value)
	}
	return f
}

// Given returns the fields that have a value, for a link that sums them up.
func (f *form) Given() []field {
	return lists.Filter(f.Fields, func(each field) bool { return each.Value != "" && each.Name != "project" })
}

// foldUnused puts away the filters that an answered question was not given, so that its rows start on the
// first screen. Where nothing is required, the filters are the question, and they stay.
func (f *form) foldUnused() {
	isUnused := func(candidate field) bool { return !candidate.Required && !candidate.IsSwitch && candidate.Value == "" }
	unused := lists.Filter(f.Fields, isUnused)
	if len(unused) > 1 && slices.ContainsFunc(f.Fields, func(candidate field) bool { return candidate.Required }) {
		f.Fields, f.Folded = slices.DeleteFunc(f.Fields, isUnused), unused
	}
}

// show puts an error beside its field, with links that try the nearest values.
func (f *form) show(wrong *queries.ParamError) {
	i := slices.IndexFunc(f.Fields, func(candidate field) bool { return candidate.Name == wrong.Param })
	if i < 0 {
		f.Problem = render.Safe(wrong.Error()) + "."
		return
	}
	f.Fields[i].Problem = render.Safe(wrong.Problem) + "."
	for _, value := range wrong.Nearest {
		mended := inPlaceOf(f.values[wrong.Param], wrong.Value, value)
		if f.isPosted {
			f.Fields[i].Tries = append(f.Fields[i].Tries, item{Text: value, Href: wrong.Param + "=" + mended})
		} else {
			f.Fields[i].Nearest = append(f.Fields[i].Nearest, item{Text: value, Href: address(f.Action, with(f.values, wrong.Param, mended))})
		}
	}
}

// inPlaceOf returns what was typed with one wrong value put right. The others of a list stay.
func inPlaceOf(typed []string, wrong, right string) string {
	values := strings.Split(strings.Join(typed, ","), ",")
	for i, value := range values {
		value = strings.TrimSpace(value)
		if len(values) == 1 || strings.EqualFold(value, wrong) || "v"+value == wrong || string(schema.ParseSIG(value)) == wrong {
			value = right
		}
		values[i] = value
	}
	return strings.Join(values, ",")
}

// givenValues returns what a request says, without the fields that a form sends empty.
func givenValues(sent url.Values, params []queries.Param) url.Values {
	given := url.Values{}
	for name, values := range sent {
		isFlag := slices.ContainsFunc(params, func(p queries.Param) bool { return p.Name == name && p.Type == "flag" })
		for _, value := range values {
			isTrue, _ := strconv.ParseBool(value)
			switch {
			case isFlag && (isTrue || value == "" || value == "on"): // ?confirmed is like --confirmed
				given.Add(name, "true")
			case strings.TrimSpace(value) != "":
				given.Add(name, value)
			}
		}
	}
	return given
}
