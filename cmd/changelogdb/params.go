package main

import (
	"strings"

	"github.com/spf13/pflag"

	"github.com/changelogdb/changelogdb/queries"
)

// paramFlags returns a flag for each parameter of a question.
func paramFlags(q *queries.Question) *pflag.FlagSet {
	flags := newFlagSet()
	for _, p := range q.Params {
		switch {
		case p.Type == "flag":
			flags.Bool(p.Name, p.Default == "true", p.Help)
		case p.List:
			flags.Var(&listValue{placeholder: placeholder(p) + ",..."}, p.Name, paramHelp(p))
			flags.Lookup(p.Name).DefValue = p.Default
		default:
			flags.Var(&paramValue{p.Default, placeholder(p)}, p.Name, paramHelp(p))
		}
	}
	return flags
}

// placeholder returns the word that stands for a parameter's value in help.
func placeholder(p queries.Param) string {
	typeName, _, _ := strings.Cut(strings.TrimPrefix(p.Type, "upper-"), "(")
	return strings.ToUpper(typeName)
}

func paramHelp(p queries.Param) string {
	help := p.Help
	if choices := p.FixedChoices(); len(choices) > 0 && p.List {
		help += " Any of " + strings.Join(choices, ", ") + "."
	} else if len(choices) > 0 {
		help += " One of " + strings.Join(choices, ", ") + "."
	}
	if p.Required {
		help += " Required."
	}
	return help
}

// typedValues returns what the user gave for a question's parameters and its project.
func typedValues(q *queries.Question, flags *pflag.FlagSet) map[string][]string {
	names := []string{"project"}
	for _, p := range q.Params {
		names = append(names, p.Name)
	}
	values := map[string][]string{}
	for _, name := range names {
		if flags.Changed(name) {
			values[name] = []string{flags.Lookup(name).Value.String()}
		}
	}
	return values
}

// A paramValue is a string flag that shows its parameter's type in help.
type paramValue struct{ value, placeholder string }

func (v *paramValue) String() string     { return v.value }
func (v *paramValue) Type() string       { return v.placeholder }
func (v *paramValue) Set(s string) error { v.value = s; return nil }

// A listValue is a paramValue that may be given again. It is a pflag.SliceValue.
type listValue struct {
	values      []string
	placeholder string
}

func (v *listValue) String() string                { return strings.Join(v.values, ",") }
func (v *listValue) Type() string                  { return v.placeholder }
func (v *listValue) Set(s string) error            { return v.Append(s) }
func (v *listValue) Append(s string) error         { v.values = append(v.values, s); return nil }
func (v *listValue) Replace(values []string) error { v.values = values; return nil }
func (v *listValue) GetSlice() []string            { return v.values }
