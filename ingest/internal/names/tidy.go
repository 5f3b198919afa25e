package names

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// Tidy spells a list's observation as notes and users' files are read. One that no use could match is an error.
func (o Observation) Tidy(p profile.Profile) (Observation, error) {
	if o.Name = strings.TrimSpace(o.Name); o.Type == schema.TypeFlag {
		o.Name = "--" + strings.ReplaceAll(strings.TrimLeft(o.Name, "-"), "_", "-")
	}
	if o.Type == schema.TypeFeatureGate {
		o.Name = cmp.Or(p.GatesByGoName[o.Name], o.Name)
	}
	o.Program = strings.ToLower(strings.TrimSpace(o.Program))
	if i := slices.IndexFunc(p.Programs, func(known profile.Program) bool { return slices.Contains(known.Aliases, o.Program) }); i >= 0 {
		o.Program = p.Programs[i].Name
	}
	switch {
	case schema.NameTypeOf(o.Type).Name == "":
		return o, fmt.Errorf("%.40q is no type of name", o.Type)
	case strings.Trim(o.Name, "-") == "":
		return o, fmt.Errorf("a %s has no name", o.Type)
	case !slices.Contains(sayings, o.Says):
		return o, fmt.Errorf("%.40q is not one of %s", o.Says, strings.Join(sayings, ", "))
	case o.Program != "" && len(p.Programs) > 0 && p.Program(o.Program).Name == "":
		return o, fmt.Errorf("%.40q is no program of %s", o.Program, p.Project)
	}
	return o, nil
}
