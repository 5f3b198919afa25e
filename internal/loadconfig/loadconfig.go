// Package loadconfig reads the YAML that users write for load. The file of --config lists projects, each
// with values for flags, whose keys it knows only from its caller. That of --fleet lists clusters.
package loadconfig

import (
	"cmp"
	"io"

	"go.yaml.in/yaml/v3"
)

// A Key says how a setting is written.
type Key struct {
	IsList bool // it takes one value or a list of them
	IsBool bool
}

// A Project is one item of the list.
type Project struct {
	Line     int
	Settings []Setting // in the order of the file; a list gives one for each of its values
}

// A Setting is one value for a key, as it would be typed after the flag.
type Setting struct {
	Key, Value string
	Line       int
}

const shape = `the file is "projects:" and then a list, each item of which starts "- project: OWNER/NAME"`

// Read returns the projects of a file.
func Read(file io.Reader, keys map[string]Key) ([]Project, error) {
	list, err := projectList(file)
	if err != nil {
		return nil, err
	}
	var projects []Project
	for _, item := range list.Content {
		project, err := readProject(resolved(item), keys)
		if err != nil {
			return nil, err
		}
		projects = append(projects, project)
	}
	return projects, nil
}

func projectList(file io.Reader) (*yaml.Node, error) {
	root, err := onlyDocument(file, shape)
	if err != nil {
		return nil, err
	}
	top := fields{"projects": root}
	if root.Kind == yaml.MappingNode {
		if top, err = fieldsOf(root, shape, "projects", "fleet"); err != nil {
			return nil, err
		}
	}
	list := cmp.Or(top["projects"], root)
	if list.Kind != yaml.SequenceNode || len(list.Content) == 0 {
		return nil, errorAt(list, "there is no list of projects; %s", shape)
	}
	if fleet := top["fleet"]; fleet != nil { // beside the projects, it is as a last item with that one key
		key := &yaml.Node{Kind: yaml.ScalarNode, Value: "fleet", Line: fleet.Line}
		list.Content = append(list.Content, &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{key, fleet}, Line: fleet.Line})
	}
	return list, nil
}

func readProject(item *yaml.Node, keys map[string]Key) (Project, error) {
	project := Project{Line: item.Line}
	if item.Kind != yaml.MappingNode || len(item.Content) == 0 {
		return project, errorAt(item, "this is not a project; %s", shape)
	}
	pairs, err := pairsOf(item, keys)
	if err != nil {
		return project, err
	}
	for _, pair := range pairs {
		name, values := pair.key.Value, []*yaml.Node{pair.value}
		if pair.value.Kind == yaml.SequenceNode && keys[name].IsList && len(pair.value.Content) > 0 {
			values = pair.value.Content
		}
		for _, node := range values {
			value, err := scalar(name, keys[name], resolved(node))
			if err != nil {
				return project, err
			}
			project.Settings = append(project.Settings, Setting{name, value, node.Line})
		}
	}
	return project, nil
}
