package promises

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

const module = "github.com/changelogdb/changelogdb/"

// goSurface describes each exported name of each package that others can import.
func goSurface(t *testing.T) (facts []string) {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", "list", "-C", *tree, "-buildvcs=false", "-export", "-deps",
		"-f", `{{if and .Export (ne .Name "main")}}{{.ImportPath}} {{.Export}}{{end}}`, "./...")
	list.Stderr = os.Stderr
	output, err := list.Output()
	check(t, err)
	compiled := map[string]string{}
	for line := range strings.Lines(string(output)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[path] = file
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })

	for path := range compiled {
		if !strings.HasPrefix(path, module) || strings.Contains(path+"/", "/internal/") {
			continue
		}
		pkg, err := packages.Import(path)
		check(t, err)
		for _, name := range pkg.Scope().Names() {
			if !token.IsExported(name) {
				continue
			}
			for _, fact := range describe(pkg.Scope().Lookup(name)) {
				facts = append(facts, fmt.Sprintf("go %s.%s: %s", strings.TrimPrefix(path, module), name, fact))
			}
		}
	}
	return facts
}

func describe(object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s = %s", typeName(object.Type()), object.Val().ExactString())}
	case *types.Var:
		return []string{"var " + typeName(object.Type())}
	case *types.TypeName:
		return describeType(object.Type())
	}
	return []string{typeName(object.Type())}
}

func describeType(named types.Type) (facts []string) {
	if types.Comparable(named) {
		facts = append(facts, "works with ==")
	}
	for _, receiver := range []types.Type{named, types.NewPointer(named)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				facts = append(facts, fmt.Sprintf("method (%s) %s %s", typeName(receiver), method.Obj().Name(), typeName(method.Type())))
			}
		}
	}
	switch underlying := named.Underlying().(type) {
	case *types.Struct:
		facts = append(facts, "type struct")
		for field := range underlying.Fields() {
			if field.Exported() {
				facts = append(facts, fmt.Sprintf("field %s %s", field.Name(), typeName(field.Type())))
			}
		}
	case *types.Interface:
		// One more method would break the types that implement it.
		facts = append(facts, fmt.Sprintf("type interface of %d methods", underlying.NumMethods()))
	default:
		facts = append(facts, "type "+typeName(underlying))
	}
	return facts
}

// typeName leaves out the names of parameters, on which no caller depends.
func typeName(typ types.Type) string {
	if signature, ok := typ.(*types.Signature); ok {
		typ = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(typ, (*types.Package).Name)
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var variables []*types.Var
	for variable := range tuple.Variables() {
		variables = append(variables, types.NewParam(token.NoPos, nil, "", variable.Type()))
	}
	return types.NewTuple(variables...)
}
