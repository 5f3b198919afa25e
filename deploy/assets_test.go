// Package deploy_test checks the files of this folder against a real database.
package deploy_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Run(m)) }

func assets[T any](t *testing.T, folder string) []T {
	t.Helper()
	paths, _ := filepath.Glob("superset/assets/" + folder + "/*.yaml")
	if len(paths) == 0 {
		t.Fatal("no", folder)
	}
	all := make([]T, len(paths))
	for i, path := range paths {
		if err := yaml.Unmarshal([]byte(golden.Read(t, path)), &all[i]); err != nil {
			t.Fatal(path, err)
		}
	}
	return all
}

type field struct {
	Column     string `yaml:"column_name"`
	Metric     string `yaml:"metric_name"`
	Label      string `yaml:"verbose_name"`
	Expression string
}

type dataset struct {
	UUID, Schema, SQL string
	Table             string `yaml:"table_name"`
	Columns, Metrics  []field
}

type chart struct {
	Name    string `yaml:"slice_name"`
	Dataset string `yaml:"dataset_uuid"`
	Params  struct {
		Metric           string
		Metrics, Groupby []string
		Columns          []string `yaml:"all_columns"`
		Axis             string   `yaml:"x_axis"`
		Sort             string   `yaml:"timeseries_limit_metric"`
		AxisSort         string   `yaml:"x_axis_sort"`
		Filters          []struct {
			SQL string `yaml:"sqlExpression"`
		} `yaml:"adhoc_filters"`
	}
}

func TestAssetsNameOnlyWhatExists(t *testing.T) {
	db := pgtest.Migrated(t)
	views, names := map[string]string{}, map[string][]string{}
	for _, d := range assets[dataset](t, "datasets") {
		views[d.UUID] = d.rows(nil)
		for _, f := range slices.Concat(d.Columns, d.Metrics) {
			if f.Expression == "" {
				f.Expression = `"` + f.Column + `"`
			}
			db.Exec(t, fmt.Sprintf("SELECT %s FROM %s", f.Expression, views[d.UUID]))
			if f.Metric == "by_minor" && f.Label != f.Metric {
				t.Error("Superset draws a metric that is only there to sort by, if it has a label other than its name")
			}
			names[d.UUID] = append(names[d.UUID], f.Column+f.Metric)
		}
	}
	for _, c := range assets[chart](t, "charts") {
		p := c.Params
		for _, name := range slices.Concat(strings.Fields(p.Metric+" "+p.Axis+" "+p.Sort), p.Metrics, p.Groupby, p.Columns) {
			if !slices.Contains(names[c.Dataset], name) {
				t.Errorf("%s: its dataset has no %s", c.Name, name)
			}
		}
		for _, filter := range p.Filters {
			db.Exec(t, fmt.Sprintf("SELECT FROM %s WHERE %s", views[c.Dataset], filter.SQL))
		}
	}
}

// Superset silently skips a filter for a dataset that neither has its column nor applies it.
func TestFiltersReachEveryDataset(t *testing.T) {
	for _, d := range assets[dataset](t, "datasets") {
		columns := []string{"project", "minor_name", "sig", "words"}
		switch {
		case d.Table == "words", d.Table == "bi_fleet", strings.HasPrefix(d.Table, "bi_findings"): // the fleet's tab says that it has none
			columns = nil
		case d.Table == "bi_freshness":
			columns = []string{"project"}
		case strings.HasPrefix(d.Table, "bi_cve_"):
			columns = []string{"project", "minor_name", "words"}
		}
		for _, column := range columns {
			hasColumn := slices.ContainsFunc(d.Columns, func(f field) bool { return f.Column == column })
			if !hasColumn && !strings.Contains(d.SQL, "filter_values('"+column+"'") {
				t.Errorf("%s ignores the filter on %s", d.Table, column)
			}
		}
	}
}

func TestOnlyFreshnessRefreshes(t *testing.T) {
	type layout struct {
		Position map[string]yaml.Node
		Metadata struct {
			Immune []int `yaml:"timed_refresh_immune_slices"`
		}
	}
	dashboard := assets[layout](t, "dashboards")[0]
	for name, node := range dashboard.Position {
		var part struct {
			Meta struct {
				ID int `yaml:"chartId"`
			}
		}
		if !strings.HasPrefix(name, "CHART-") || node.Decode(&part) != nil {
			continue
		}
		if refreshes := !slices.Contains(dashboard.Metadata.Immune, part.Meta.ID); refreshes != (name == "CHART-freshness") {
			t.Errorf("%s refreshes: %v", name, refreshes)
		}
	}
}
