package facts

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

type plutoRecord struct {
	Version      string `yaml:"version"`
	Kind         string `yaml:"kind"`
	DeprecatedIn string `yaml:"deprecated-in"`
	RemovedIn    string `yaml:"removed-in"`
	Replacement  string `yaml:"replacement-api"`
	Component    string `yaml:"component"`
}

// readAPIs reads the versions.yaml of Fairwinds' Pluto, which has the APIs of several projects.
func readAPIs(text string, opts Options) (r Reading, err error) {
	const expected = `a list of APIs, as in Pluto's versions.yaml`
	var list struct {
		Records []yaml.Node `yaml:"deprecated-versions"`
	}
	if err := decodeYAML(text, &list, expected); err != nil {
		return r, err
	}
	if list.Records == nil {
		return r, fmt.Errorf(`expected %s, but there is no "deprecated-versions"`, expected)
	}

	component := plutoComponent(opts.Project)
	for _, node := range list.Records {
		var record plutoRecord
		if err := node.Decode(&record); err != nil || record.Component == "" {
			r.warn("the API on line %d is left out: it is not a record with a version and a component", node.Line)
			continue
		}
		if record.Component != component {
			r.Others++
			continue
		}
		if said, err := readAPI(record); err != nil {
			r.warn("the API on line %d is left out: %v", node.Line, err)
		} else {
			r.observe(opts, said...)
		}
	}
	if r.Facts == nil && len(list.Records) > 0 {
		r.warn("no API in it has component: %s", component)
	}
	return r, nil
}

// plutoComponent returns what the list calls a project: k8s, or else the name of its repository, as for istio/istio.
func plutoComponent(project string) string {
	_, repository, _ := strings.Cut(project, "/")
	if repository == "kubernetes" {
		return "k8s"
	}
	return repository
}

var (
	apiName  = lazyregexp.New(`^(?:[a-z0-9.-]{1,200}/)?v\d[a-z0-9]{0,20}$`)
	kindName = lazyregexp.New(`^[A-Za-z0-9]{0,200}$`)
)

// isMiscased reports whether a kind is written as CRONJOB or cronjob, which no manifest would match.
func isMiscased(kind string) bool {
	const longestAcronym = 3 // a kind may be called VPC
	isInCapitals := kind == strings.ToUpper(kind) && len(kind) > longestAcronym
	return isInCapitals || (kind != "" && unicode.IsLower(rune(kind[0])))
}

func readAPI(record plutoRecord) (said []names.Observation, err error) {
	if !apiName.MatchString(record.Version) || !kindName.MatchString(record.Kind) {
		return nil, fmt.Errorf("%.40q and %.40q are not such as batch/v1beta1 and CronJob", record.Version, record.Kind)
	}
	if isMiscased(record.Kind) {
		return nil, fmt.Errorf("the kind %s is not spelled as in a manifest, such as CronJob", record.Kind)
	}
	api := names.Observation{Thing: names.Thing{Type: schema.TypeAPI, Name: record.Version, Kind: record.Kind}, Evidence: names.ByAPIList}
	// There is no kind FlowControl: a record that is named after its group is about all of the version.
	if strings.HasPrefix(api.Name, strings.ToLower(api.Kind)+".") {
		api.Kind = ""
	}
	if apiName.MatchString(record.Replacement) {
		api.Replacement = record.Replacement
	}

	for _, event := range []struct{ says, version string }{{names.Deprecated, record.DeprecatedIn}, {names.Removed, record.RemovedIn}} {
		if event.version == "" {
			continue
		}
		api.Says = event.says
		if api.Minor, err = readMinor(event.version); err != nil {
			return nil, err
		}
		said = append(said, api)
	}
	if said == nil {
		return nil, errors.New("it has neither deprecated-in nor removed-in")
	}
	return said, nil
}
