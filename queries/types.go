package queries

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/changelogdb/changelogdb/schema"
)

// A paramType reads a value as people type it.
type paramType struct {
	sql   string
	parse func(typed string) (string, error)
	names string // the file in names/ that lists the values which the database has
}

var types = map[string]paramType{
	"text":          {"text", asTyped, ""},
	"module":        {"text", asTyped, "modules"},
	"semver":        {"text", parseSemver, ""},
	"integer":       {"bigint", parseInteger, ""},
	"flag":          {"boolean", parseFlag, ""},
	"pr":            {"bigint", parsePR, ""},
	"kind":          {"text", parseKind, ""},
	"version":       {"text", parseVersion, ""},
	"minor":         {"text", parseMinor, "minors"},
	"release":       {"text", parseRelease, "releases"},
	"upper-release": {"text", parseVersion, "releases"}, // a bare minor means its newest release
	"sig":           {"text", func(s string) (string, error) { return string(schema.ParseSIG(s)), nil }, "sigs"},
	"component":     {"text", func(s string) (string, error) { return strings.ToLower(s), nil }, "components"},
}

func typeOf(p Param) (paramType, error) {
	if list, ok := strings.CutPrefix(p.Type, "choice("); ok {
		choices := strings.Split(strings.ReplaceAll(strings.TrimSuffix(list, ")"), " ", ""), ",")
		return paramType{"text", func(s string) (string, error) { return parseChoice(s, choices) }, ""}, nil
	}
	t, ok := types[p.Type]
	if !ok {
		return t, fmt.Errorf("there is no type %s; use choice(a,b) or one of %s", p.Type, strings.Join(slices.Sorted(maps.Keys(types)), ", "))
	}
	return t, nil
}

func asTyped(s string) (string, error) { return s, nil }

func parseSemver(s string) (string, error) {
	version := "v" + strings.TrimPrefix(s, "v")
	if !semver.IsValid(version) {
		return "", fmt.Errorf("%q is not a version such as v0.23.0", s)
	}
	return semver.Canonical(version), nil
}

func parseChoice(s string, choices []string) (string, error) {
	for _, choice := range choices {
		if strings.EqualFold(strings.NewReplacer(" ", "-", "_", "-").Replace(s), choice) || s == choice {
			return choice, nil
		}
	}
	return "", fmt.Errorf("%q is not one of %s", s, strings.Join(choices, ", "))
}

func parseKind(s string) (string, error) {
	var kinds []string
	for _, kind := range schema.Kinds() {
		kinds = append(kinds, string(kind))
	}
	return parseChoice(strings.TrimPrefix(s, "kind/"), kinds)
}

func parseInteger(s string) (string, error) {
	if _, err := strconv.ParseInt(s, 10, 64); err != nil {
		return "", fmt.Errorf("%q is not a whole number", s)
	}
	return s, nil
}

func parseFlag(s string) (string, error) {
	b, err := strconv.ParseBool(s)
	if err != nil {
		return "", fmt.Errorf("%q is not true or false", s)
	}
	return strconv.FormatBool(b), nil
}

func parsePR(s string) (string, error) {
	number := strings.TrimPrefix(s, "#")
	if n, err := strconv.ParseInt(number, 10, 32); err != nil || n < 1 {
		return "", fmt.Errorf("%q is not a PR number such as 122815", s)
	}
	return number, nil
}

// parseVersion returns "1.28" for a bare minor, and else the usual spelling of a release.
func parseVersion(s string) (string, error) {
	if minor, err := parseMinor(s); err == nil {
		return minor, nil
	}
	v, err := schema.ParseVersion(s)
	if err != nil {
		return "", fmt.Errorf("%w; leave off a vendor's suffix", err)
	}
	return v.String(), nil
}

func parseRelease(s string) (string, error) {
	if minor, err := parseMinor(s); err == nil {
		s = minor + ".0"
	}
	return parseVersion(s)
}

func parseMinor(s string) (string, error) {
	v, err := schema.ParseVersion(strings.TrimSuffix(s, ".x") + ".0")
	if err != nil || v.IsPrerelease() {
		return "", fmt.Errorf("%q is not a minor such as 1.28", s)
	}
	return v.Minor(), nil
}
