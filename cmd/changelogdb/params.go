package main

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/changelogdb/changelogdb/queries"
)

// paramFlags returns a flag for each parameter of a question.
func paramFlags(q *queries.Question) *pflag.FlagSet {
	flags := newFlagSet()
	for _, p := range q.Params {
		if p.Type == "flag" {
			flags.Bool(p.Name, p.Default == "true", p.Help)
			continue
		}
		flags.Var(&textValue{placeholder: placeholder(p), isList: p.List}, p.Name, paramHelp(p))
		flags.Lookup(p.Name).DefValue = p.Default // for help; the question itself applies it
		offer(flags, p.Name, p.FixedChoices()...)
	}
	return flags
}

// questionFlags returns the flags for some parameters of a question, and for its project.
func questionFlags(q *queries.Question, params ...string) *pflag.FlagSet {
	all, flags := paramFlags(q), newFlagSet()
	for _, name := range params {
		flags.AddFlag(all.Lookup(name))
	}
	flags.AddFlag(queryFlags().Lookup("project"))
	return flags
}

// paramsInOrder returns the parameters that may be given without their flags: the
// required ones, or else the first, unless that is a switch.
func paramsInOrder(q *queries.Question) []queries.Param {
	required := slices.DeleteFunc(slices.Clone(q.Params), func(p queries.Param) bool { return !p.Required })
	if len(required) == 0 && len(q.Params) > 0 && q.Params[0].Type != "flag" {
		return q.Params[:1]
	}
	return required
}

// setInOrder gives values to those of them that no flag has set, in the order of the header.
func setInOrder(q *queries.Question, flags *pflag.FlagSet, values []string) error {
	for _, p := range paramsInOrder(q) {
		if len(values) == 0 || flags.Changed(p.Name) {
			continue
		}
		if err := flags.Set(p.Name, values[0]); err != nil {
			return usageError(err.Error())
		}
		values = values[1:]
	}
	if len(values) > 0 {
		return usagef("%q is not a flag; put values after their flags, in quotes if they have spaces", values[0])
	}
	return nil
}

// synopsis returns a question with the parameters that it takes in order, such as "upgrade FROM TO" or "support [RELEASE]".
func synopsis(q *queries.Question) string {
	words := []string{q.Name}
	for _, p := range paramsInOrder(q) {
		word := strings.ToUpper(p.Name)
		if !p.Required {
			word = "[" + word + "]"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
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
	values := map[string][]string{}
	flags.VisitAll(func(f *pflag.Flag) {
		isParam := slices.ContainsFunc(q.Params, func(p queries.Param) bool { return p.Name == f.Name })
		if f.Changed && (isParam || f.Name == "project") {
			values[f.Name] = []string{f.Value.String()}
		}
	})
	return values
}
