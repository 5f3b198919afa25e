package loadconfig

import (
	"io"
	"slices"
	"strings"
	"time"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// A Cluster is one item of a fleet file.
type Cluster struct {
	Line    int
	Name    string
	Vendor  string
	Runs    []Setting // the key is a project, in lower case, and the value a version
	Files   []string
	Accepts []Acceptance
}

// An Acceptance lets one finding, or one gap, pass a gate.
type Acceptance struct {
	ID      string `json:"id,omitempty"` // in upper case
	Gap     string `json:"gap,omitempty"`
	Project string `json:"project,omitempty"`
	Reason  string `json:"reason"`
	Until   string `json:"until,omitempty"`
}

const fleetShape = `the file is "clusters:" and then a list, each item of which starts "- name: NAME"`

// maxFleetItems bounds the versions, paths and acceptances of a file, which YAML's aliases can multiply.
const maxFleetItems = 200_000

// ReadFleet returns the clusters of a fleet file.
func ReadFleet(file io.Reader) ([]Cluster, error) {
	root, err := onlyDocument(file, fleetShape)
	if err != nil {
		return nil, err
	}
	top, err := fieldsOf(root, fleetShape, "clusters")
	if err != nil {
		return nil, err
	}
	if top["clusters"] == nil || top["clusters"].Kind != yaml.SequenceNode {
		return nil, errorAt(root, "there is no list of clusters; %s", fleetShape)
	}

	var clusters []Cluster
	lineOf, items := map[string]int{}, 0
	for _, item := range top["clusters"].Content {
		c, err := readCluster(resolved(item))
		if err != nil {
			return nil, err
		}
		if first, repeated := lineOf[c.Name]; repeated {
			return nil, errorAt(item, "the cluster %s is on line %d already", c.Name, first)
		}
		if items += len(c.Runs) + len(c.Files) + len(c.Accepts); items > maxFleetItems {
			return nil, errorAt(item, "the file is past the limit of %d versions, paths and acceptances", maxFleetItems)
		}
		lineOf[c.Name], clusters = c.Line, append(clusters, c)
	}
	return clusters, nil
}

// clusterName takes the contexts of kubectl, such as arn:aws:eks:eu-west-1:1:cluster/prod. A comma would split it in --cluster.
var clusterName = lazyregexp.New(`^[\pL\pN][\pL\pM\pN ._:/@()-]{0,199}$`)

func readCluster(item *yaml.Node) (c Cluster, err error) {
	c.Line = item.Line
	given, err := fieldsOf(item, fleetShape, "name", "runs", "vendor", "files", "accept")
	if err != nil {
		return c, err
	}
	if err := given.read(map[string]*string{"name": &c.Name, "vendor": &c.Vendor}); err != nil {
		return c, err
	}
	c.Vendor = strings.ToLower(c.Vendor)
	switch vendors := profile.Kubernetes.VendorNames(); {
	case c.Name == "":
		return c, errorAt(item, "this cluster has no name")
	case !clusterName.MatchString(c.Name):
		return c, errorAt(given["name"], "a name starts with a letter or a digit, has only those and ._:/@()- and spaces, and at most 200 of them")
	case c.Vendor != "" && !slices.Contains(vendors, c.Vendor):
		return c, errorAt(given["vendor"], "the vendor %.40q is not one of %s; leave it out for Kubernetes' own support dates", c.Vendor, strings.Join(vendors, ", "))
	}

	if c.Runs, err = readRuns(given["runs"]); err != nil {
		return c, err
	}
	for _, node := range itemsOf(given["files"]) {
		path, err := plainText("files", node)
		if err != nil {
			return c, err
		}
		c.Files = append(c.Files, path)
	}
	for _, node := range itemsOf(given["accept"]) {
		a, err := readAcceptance(node)
		if err != nil {
			return c, err
		}
		c.Accepts = append(c.Accepts, a)
	}
	if len(c.Runs)+len(c.Files) == 0 {
		return c, errorAt(item, "the cluster %s has neither runs nor files", c.Name)
	}
	return c, nil
}

func readRuns(mapping *yaml.Node) (runs []Setting, err error) {
	if mapping == nil {
		return nil, nil
	}
	if mapping.Kind != yaml.MappingNode {
		return nil, errorAt(mapping, `runs has a line such as "kubernetes: 1.31.4" for each project, with no "- " before it`)
	}
	pairs, err := pairsOf(mapping, nil)
	if err != nil {
		return nil, err
	}
	for _, p := range pairs {
		project, err := readProjectName(p.key)
		if err != nil {
			return nil, err
		}
		versions := itemsOf(p.value)
		if len(versions) == 0 {
			return nil, errorAt(p.key, "%s has no version", project)
		}
		for _, node := range versions {
			version, err := plainText(project, node)
			if err != nil {
				return nil, err
			}
			if len(version) > 100 {
				return nil, errorAt(node, "the version of %s is longer than 100 characters", project)
			}
			runs = append(runs, Setting{project, version, node.Line})
		}
	}
	return runs, nil
}

func readProjectName(node *yaml.Node) (string, error) {
	name := strings.ToLower(strings.TrimSpace(node.Value))
	if _, err := schema.ParseProject("owner/" + name); err == nil && !strings.Contains(name, "/") {
		return name, nil
	}
	full, err := schema.ParseProject(name)
	if err != nil {
		return "", errorAt(node, "%.60q is not a project, as NAME or OWNER/NAME", node.Value)
	}
	return full, nil
}

const acceptanceShape = "an acceptance is such as {id: CVE-2025-1234, reason: not reachable, until: 2027-03-01}, or {gap: advisories, project: etcd}"

func readAcceptance(item *yaml.Node) (a Acceptance, err error) {
	given, err := fieldsOf(item, acceptanceShape, "id", "gap", "project", "reason", "until")
	if err != nil {
		return a, err
	}
	a.Reason = "no reason given"
	if err := given.read(map[string]*string{"id": &a.ID, "gap": &a.Gap, "reason": &a.Reason, "until": &a.Until}); err != nil {
		return a, err
	}
	a.ID, a.Gap = strings.ToUpper(strings.TrimPrefix(a.ID, "#")), strings.ToLower(a.Gap)
	day, dayErr := time.Parse(time.DateOnly, a.Until)
	switch {
	case (a.ID == "") == (a.Gap == ""):
		return a, errorAt(item, "give either an id or a gap; %s", acceptanceShape)
	case a.Gap != "" && !slices.Contains(schema.Gaps(), a.Gap):
		return a, errorAt(given["gap"], "the gap %.40q is not one of %s", a.Gap, strings.Join(schema.Gaps(), ", "))
	case a.Until != "" && (dayErr != nil || day.Year() == 0): // Postgres has no year 0
		return a, errorAt(given["until"], "until %.40q is not a date such as 2027-03-01", a.Until)
	case given["project"] != nil:
		a.Project, err = readProjectName(given["project"])
	}
	return a, err
}

// plainText returns a value as it is written, on one line.
func plainText(name string, node *yaml.Node) (string, error) {
	text, err := scalar(name, Key{}, node)
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "), err
}
