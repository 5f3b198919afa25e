package facts

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/names"
	"github.com/changelogdb/changelogdb/schema"
)

type swagger struct {
	Paths       map[string]struct{ Get, Post swaggerOperation }
	Definitions map[string]struct {
		Properties map[string]swaggerField
		Kinds      []groupVersionKind `json:"x-kubernetes-group-version-kind"`
	}
}

type swaggerOperation struct {
	Action string           `json:"x-kubernetes-action"`
	Kind   groupVersionKind `json:"x-kubernetes-group-version-kind"`
}

type swaggerField struct {
	Ref   string `json:"$ref"`
	Items *swaggerField
}

type groupVersionKind struct{ Group, Version, Kind string }

// maxFields is far more than Kubernetes has. Definitions that refer to each other could give paths without end.
const maxFields = 100_000

// readSwagger reads the kinds that a path of the API server has, and their fields.
func (f *referenceFile) readSwagger(text string) error {
	f.evidence = "swagger.json"
	var spec swagger
	if err := json.Unmarshal([]byte(text), &spec); err != nil {
		return fmt.Errorf("expected an OpenAPI 2 description, but it is cut off or is something else (%w)", err)
	}
	isServed := map[groupVersionKind]bool{}
	for _, address := range slices.Sorted(maps.Keys(spec.Paths)) {
		for _, operation := range []swaggerOperation{spec.Paths[address].Get, spec.Paths[address].Post} {
			if k := operation.Kind; k.Kind != "" && operation.Action != "connect" { // as of exec, which takes no object
				isServed[k] = true
				f.has(names.Listed, names.Thing{Type: schema.TypeAPI, Name: path.Join(k.Group, k.Version), Kind: k.Kind})
			}
		}
	}
	walk := fieldWalk{swagger: spec, file: f}
	for _, name := range slices.Sorted(maps.Keys(spec.Definitions)) {
		for _, k := range spec.Definitions[name].Kinds {
			if isServed[k] {
				walk.fields(k.Kind, "", []string{name})
			}
		}
	}
	if walk.steps > maxFields {
		return errors.New("its objects have more than 100,000 fields")
	}
	return nil
}

type fieldWalk struct {
	swagger
	file  *referenceFile
	steps int
}

// fields records those of the last of some nested definitions, by their paths: spec.volumes[].name.
// A kind has the fields of all its versions.
func (w *fieldWalk) fields(kind, prefix string, nested []string) {
	properties := w.Definitions[nested[len(nested)-1]].Properties
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		if w.steps++; w.steps > maxFields {
			return
		}
		thing := names.Thing{Type: schema.TypeField, Name: prefix + name, Kind: kind}
		if thing.Name == "status" || thing.Name == "apiVersion" {
			continue // users do not write the one, and the other is judged as an API
		}
		if thing.Name == "metadata" {
			thing.Kind = "" // it is alike in every kind
		}
		w.file.has(names.Listed, thing)

		field, inside := properties[name], thing.Name+"."
		if field.Items != nil {
			field, inside = *field.Items, thing.Name+"[]."
		}
		definition := path.Base(field.Ref)
		// Wherever a pod's spec or an object's metadata is nested, its fields are those of the outermost.
		isToldElsewhere := prefix != "" && (strings.HasSuffix(definition, ".PodSpec") || strings.HasSuffix(definition, ".ObjectMeta"))
		if field.Ref != "" && !isToldElsewhere && !slices.Contains(nested, definition) {
			w.fields(thing.Kind, inside, append(nested, definition))
		}
	}
}
