package deploy_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func TestChartsAgreeWithTheQuestions(t *testing.T) {
	server, in := pgtest.Migrated(t), sampleOrCorpus()
	db := newDatabase(t, "--database-url", server.URL)
	db.loadProjects(t, in)
	ask := func(args ...string) []row { return db.ask(t, append(args, "--project", kubernetes)...) }

	t.Run("a project", func(t *testing.T) {
		b := charts{t, server, filters{"project": kubernetes}}
		checkOverview(t, b, db, kubernetes)
		checkRegressions(t, b, ask("query", "regressions", "--confirmed"))
		checkCVEs(t, b, ask("query", "cves"))
		checkSettling(t, b, ask("query", "settling", "--highest", "5"))
		b.chosen["words"] = in.say
		checkWords(t, b, db, kubernetes, in.say)
	})

	t.Run("a minor and a SIG", func(t *testing.T) {
		b := charts{t, server, filters{"project": kubernetes, "minor_name": "v" + in.minor}}
		checkDeprecations(t, b, ask("query", "deprecations", "--from", in.previous, "--to", in.minor))
		checkCVEs(t, b, ask("query", "cves", "--minor", in.minor))
		b.chosen["sig"] = "network"
		checkMinorAndSIG(t, b, db, in.minor, "network")
	})

	t.Run("a second project", func(t *testing.T) {
		b := charts{t, server, filters{"project": lanterns}}
		checkOverview(t, b, db, lanterns)
		b.chosen["words"] = "snuffer" // only a pre-release has it
		checkWords(t, b, db, lanterns, "snuffer")
	})

	t.Run("a project that never loaded", func(t *testing.T) {
		b := charts{t, server, filters{"project": neverLoaded}}
		for _, title := range []string{"Changes", "Regressions", "Deprecations", "CVEs fixed"} {
			equal(t, title+" must have no data, since 0 reads as an all-clear", "", tile(b, title))
		}
	})

	t.Run("the fleet", func(t *testing.T) { checkFleet(t, charts{t, server, filters{"project": lanterns}}, db) })

	t.Run("freshness", func(t *testing.T) {
		for project, status := range map[string]string{kubernetes: "ok", neverLoaded: "refused"} {
			b := charts{t, server, filters{"project": project}}
			lastLoad, lastGoodLoad := freshness(t, db, project, status)
			equal(t, project, []string{lastLoad + " | " + lastGoodLoad}, lines(b.rows("Freshness"), "last_load", "last_good_load"))
		}
	})
}

// charts is the dashboard without Superset: it makes each chart's SQL from the same files.
type charts struct {
	t      *testing.T
	db     pgtest.DB
	chosen filters
}

// filters holds the value that is chosen for a column.
type filters map[string]string

func (charts) tab(string) {}

func (b charts) rows(title string) (rows []row) {
	b.t.Helper()
	all, datasets := assets[chart](b.t, "charts"), assets[dataset](b.t, "datasets")
	c := all[slices.IndexFunc(all, func(c chart) bool { return c.Name == title })]
	d := datasets[slices.IndexFunc(datasets, func(d dataset) bool { return d.UUID == c.Dataset })]
	asJSON := b.db.Exec(b.t, "SELECT coalesce(json_agg(chart), '[]') FROM ("+chartSQL(c, d, b.chosen)+") AS chart")
	if err := json.Unmarshal([]byte(asJSON[0]), &rows); err != nil {
		b.t.Fatal(err)
	}
	return rows
}

// The parts of Jinja that the datasets use. superset_config.py has the two functions.
var (
	filterCall   = regexp.MustCompile(`\{\{ (holds_all|is_any)\("(.*?)", filter_values\('(\w+)', remove_filter=True\)\) \}\}`)
	unlessChosen = regexp.MustCompile(`(?s)\{% if not filter_values\('(\w+)'\) %\}(.*?)\{% endif %\}`)
)

// rows returns a dataset as an item of FROM, with the filters that it applies itself.
func (d dataset) rows(chosen filters) string {
	if d.SQL == "" {
		return d.Schema + "." + d.Table
	}
	sql := filterCall.ReplaceAllStringFunc(d.SQL, func(call string) string {
		match := filterCall.FindStringSubmatch(call)
		function, expression, value := match[1], match[2], chosen[match[3]]
		switch {
		case value == "":
			return "true"
		case function == "holds_all":
			return fmt.Sprintf("%s ILIKE '%%%s%%'", expression, value)
		}
		return fmt.Sprintf("%s = '%s'", expression, value)
	})
	sql = unlessChosen.ReplaceAllStringFunc(sql, func(block string) string {
		if match := unlessChosen.FindStringSubmatch(block); chosen[match[1]] == "" {
			return match[2]
		}
		return ""
	})
	return "(" + sql + ") AS virtual_table"
}

func chartSQL(c chart, d dataset, chosen filters) string {
	expressions := map[string]string{}
	for _, f := range slices.Concat(d.Columns, d.Metrics) {
		expressions[f.Column+f.Metric] = cmp.Or(f.Expression, f.Column)
	}
	p := c.Params
	groups := slices.Concat(strings.Fields(p.Axis), p.Groupby)

	var selected, grouped []string
	for _, name := range slices.Concat(groups, p.Columns, strings.Fields(p.Metric), p.Metrics) {
		selected = append(selected, fmt.Sprintf("%s AS %q", expressions[name], name))
	}
	for _, name := range groups {
		grouped = append(grouped, expressions[name])
	}
	conditions := []string{"true"}
	for _, filter := range p.Filters {
		conditions = append(conditions, "("+filter.SQL+")")
	}
	for column, value := range chosen {
		if expression, applies := expressions[column]; applies {
			conditions = append(conditions, fmt.Sprintf("%s = '%s'", expression, value))
		}
	}

	sql := fmt.Sprintf("SELECT %s FROM %s WHERE %s", strings.Join(selected, ", "), d.rows(chosen), strings.Join(conditions, " AND "))
	if grouped != nil {
		sql += " GROUP BY " + strings.Join(grouped, ", ")
	}
	if p.AxisSort != "" {
		sql += " ORDER BY " + expressions[p.AxisSort]
	}
	return sql
}
