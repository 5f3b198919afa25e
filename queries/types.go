package queries

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/mod/semver"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// A paramType reads a value as people type it.
type paramType struct {
	sql     string
	parse   func(typed string) (string, error)
	choices []string // its values, if they are fixed
	names   string   // the file in names/ that lists its values, if they are what is loaded
}

var types = map[string]paramType{
	"text":          {sql: "text", parse: asTyped},
	"integer":       {sql: "bigint", parse: parseInteger},
	"number":        {sql: "numeric", parse: parseNumber},
	"score":         {sql: "numeric", parse: parseScore},
	"flag":          {sql: "boolean", parse: parseFlag},
	"date":          {sql: "date", parse: parseDate},
	"time":          {sql: "timestamptz", parse: parseTime},
	"cluster":       {sql: "text", parse: asTyped, names: "clusters"},
	"json":          {sql: "jsonb", parse: parseJSON},
	"pr":            {sql: "bigint", parse: parsePR},
	"kep":           {sql: "integer", parse: parseKEP},
	"semver":        {sql: "text", parse: parseSemver},
	"version":       {sql: "text", parse: parseVersion},
	"kind":          {sql: "text", parse: parseKind, choices: kinds()},
	"mention-type":  choiceOf(append(nameTypes(), "component", "cve", "kep")),
	"name-type":     choiceOf(nameTypes()),
	"vendor":        choiceOf(profile.Kubernetes.VendorNames()),
	"module":        {sql: "text", parse: asTyped, names: "modules"},
	"minor":         {sql: "text", parse: parseMinor, names: "minors"},
	"release":       {sql: "text", parse: parseVersion, names: "releases"},
	"upper-release": {sql: "text", parse: parseVersion, names: "releases"}, // a bare minor means its newest release
	"sig":           {sql: "text", parse: parseSIG, names: "sigs"},
	"component":     {sql: "text", parse: parseComponent, names: "components"},
}

func typeOf(p Param) (paramType, error) {
	if list, ok := strings.CutPrefix(p.Type, "choice("); ok {
		return choiceOf(strings.Split(strings.ReplaceAll(strings.TrimSuffix(list, ")"), " ", ""), ",")), nil
	}
	t, ok := types[p.Type]
	if !ok {
		return t, fmt.Errorf("there is no type %s; use choice(a,b) or one of %s", p.Type, strings.Join(slices.Sorted(maps.Keys(types)), ", "))
	}
	return t, nil
}

func choiceOf(choices []string) paramType {
	return paramType{sql: "text", parse: func(s string) (string, error) { return parseChoice(s, choices) }, choices: choices}
}

func nameTypes() (names []string) {
	for _, t := range schema.NameTypes {
		names = append(names, t.Name)
	}
	return names
}

func parseSIG(s string) (string, error) { return string(schema.ParseSIG(s)), nil }

var kepNumber = lazyregexp.New(`(?i)^(?:kep)?[- #]*(\d{1,9})$`)

func parseKEP(s string) (string, error) {
	match := kepNumber.FindStringSubmatch(s)
	if match == nil {
		return "", fmt.Errorf("%q is not the number of a proposal, such as 753 or KEP-753", s)
	}
	return match[1], nil
}

func parseComponent(s string) (string, error) { return strings.ToLower(s), nil }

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

func kinds() []string {
	var names []string
	for _, kind := range schema.Kinds() {
		names = append(names, string(kind))
	}
	return names
}

func parseKind(s string) (string, error) {
	return parseChoice(strings.TrimPrefix(s, "kind/"), kinds())
}

// decimal leaves out what strconv would take and no one means: NaN, Inf and 0x1p4.
var decimal = lazyregexp.New(`^[+-]?(\d+\.?\d*|\.\d+)$`)

func parseNumber(s string) (string, error) {
	if !decimal.MatchString(s) {
		return "", fmt.Errorf("%q is not a number such as 7.5", s)
	}
	return s, nil
}

// parseScore reads a CVSS score. One that is too high would leave out every scored CVE.
func parseScore(s string) (string, error) {
	if score, _ := strconv.ParseFloat(s, 64); !decimal.MatchString(s) || score < 0 || score > 10 {
		return "", fmt.Errorf("%q is not a score from 0 to 10, such as 7.5", s)
	}
	return s, nil
}

func parseDate(s string) (string, error) {
	if strings.EqualFold(s, "today") {
		return time.Now().UTC().Format(time.DateOnly), nil
	}
	if day, err := time.Parse(time.DateOnly, s); err != nil || day.Year() == 0 { // Postgres has no year 0
		return "", fmt.Errorf("%q is not a date such as 2025-10-01", s)
	}
	return s, nil
}

var (
	timeAgo  = lazyregexp.New(`^(\d{1,4}) ?([smhdw])$`)
	timeUnit = map[string]time.Duration{"s": time.Second, "m": time.Minute, "h": time.Hour, "d": 24 * time.Hour, "w": 7 * 24 * time.Hour}

	// A time with no zone is in UTC. The second is how Postgres writes one.
	timeLayouts = []string{time.RFC3339, "2006-01-02T15:04:05Z07", "2006-01-02T15:04:05Z0700", "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly}
)

// parseTime reads a date, a time, or a span before now such as 7d.
func parseTime(s string) (string, error) {
	if match := timeAgo.FindStringSubmatch(s); match != nil {
		n, _ := strconv.Atoi(match[1]) // it is digits
		return time.Now().UTC().Add(-time.Duration(n) * timeUnit[match[2]]).Format(time.RFC3339Nano), nil
	}
	written := strings.ToUpper(strings.Replace(s, " ", "T", 1))
	if day, err := parseDate(s); err == nil {
		written = day
	}
	for _, layout := range timeLayouts {
		if t, err := time.Parse(layout, written); err == nil && t.UTC().Year() > 0 && t.UTC().Year() < 10000 {
			return t.UTC().Format(time.RFC3339Nano), nil
		}
	}
	return "", fmt.Errorf("%q is not a date such as 2025-10-01, a time such as 2025-10-01T08:00Z, or a span such as 7d or 12h", s)
}

func parseJSON(s string) (string, error) {
	if err := json.Unmarshal([]byte(s), new(json.RawMessage)); err != nil {
		return "", fmt.Errorf("the value is not JSON: %w", err)
	}
	return s, nil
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

// prAddresses match a PR with its repository: its page, which may be a tab such as /files, or OWNER/NAME#12.
var prAddresses = []*lazyregexp.Regexp{
	lazyregexp.New(`^(?:https?://)?[\w.:-]+/([\w.-]+/[\w.-]+)/(?:pull|issues)/(\d+)(?:[/?#.].*)?$`),
	lazyregexp.New(`^([\w.-]+/[\w.-]+)#(\d+)$`),
}

// splitPR returns a PR's number, and its repository if that is given.
func splitPR(s string) (repository, number string) {
	for _, pattern := range prAddresses {
		if match := pattern.FindStringSubmatch(strings.TrimSpace(s)); match != nil {
			return strings.ToLower(match[1]), match[2]
		}
	}
	return "", strings.TrimPrefix(s, "#")
}

func repositoriesOf(typedPRs []string) (repositories []string) {
	for typed := range strings.SplitSeq(strings.Join(typedPRs, ","), ",") {
		if repository, _ := splitPR(typed); repository != "" {
			repositories = append(repositories, repository)
		}
	}
	return repositories
}

func parsePR(s string) (string, error) {
	_, number := splitPR(s)
	if n, err := strconv.ParseInt(number, 10, 32); err != nil || n < 1 {
		return "", fmt.Errorf("%q is not a PR number such as 122815, or a PR's address", s)
	}
	return number, nil
}
