package fetch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

var changelogs = facts.Kind{Name: source.Changelog, Extensions: []string{".md", ".markdown", ".mdx", ".txt", ".yaml", ".yml"}}

// namedInputs returns the inputs that the user named.
func (o Options) namedInputs() Batch {
	b := o.findAll(changelogs, o.Sources)
	isOtherProject := o.Project != "" && o.Project != schema.Kubernetes
	for _, in := range b.Inputs {
		in.Release, in.TagPrefix = o.Release.String(), o.TagPrefix
		// Kubernetes has no empty changelog, so one that is named is a failed download or a slip.
		in.MayBeEmpty = len(b.Inputs) > 1 && (in.InFolder || isOtherProject)
	}
	for _, kind := range facts.Kinds {
		b = b.plus(o.findAll(kind, o.Facts[kind.Name]))
	}
	return b
}

func (o Options) findAll(kind facts.Kind, args []string) (b Batch) {
	for _, arg := range args {
		inputs, err := o.find(kind, arg)
		if err != nil {
			b.Failures = append(b.Failures, source.Failure{Kind: kind.Name, Name: source.NameOf(arg), Err: err})
			continue
		}
		for _, in := range withoutAsides(kind.Name, inputs) {
			b.Inputs = append(b.Inputs, ofKind(kind.Name, in))
		}
	}
	return b
}

// find returns the inputs that one argument names.
func (o Options) find(kind facts.Kind, arg string) ([]*source.Input, error) {
	one := func(in *source.Input, err error) ([]*source.Input, error) { return []*source.Input{in}, err }
	switch {
	case (kind.Name == source.Changelog || kind.Name == facts.Dates) && strings.HasPrefix(arg, githubScheme):
		return one(o.githubInput(arg))
	case strings.HasPrefix(arg, "https://"):
		return one(source.Mirror(o.Mirror).Input(arg))
	case strings.Contains(arg, "://"):
		return one(source.NoMirror.Input(arg))
	}
	return source.Find(arg, kind.Extensions, kind.HasSubfolders, o.Stdin)
}

var (
	yamlName    = lazyregexp.New(`(?i)\.ya?ml$`)
	releaseName = lazyregexp.New(`\d+\.\d+\.\d+`)
)

// withoutAsides leaves out what a folder has beside its files of a kind, unless it has nothing else:
// settings among changelogs, and among the pages of gates the site's one about them all.
func withoutAsides(kind string, inputs []*source.Input) []*source.Input {
	kept := slices.DeleteFunc(slices.Clone(inputs), func(in *source.Input) bool {
		isSettings := kind == source.Changelog && yamlName.MatchString(in.Name) && !releaseName.MatchString(in.Name)
		isOverview := kind == facts.FeatureGates && strings.TrimPrefix(in.Name, "_") == "index.md"
		return isSettings || isOverview
	})
	if len(kept) == 0 {
		return inputs
	}
	return kept
}

// ofKind gives an input its kind, and the name that follows from that.
func ofKind(kind string, in *source.Input) *source.Input {
	k, _ := facts.KindNamed(kind) // any other kind has none of these properties
	in.Kind = kind
	if k.Folder != nil {
		in.Name = k.Folder(in.Path()) + in.Name
	}
	if k.NameAt != nil {
		if name := cmp.Or(k.NameAt(in.Path()), k.NameAt(in.Place())); name != "" {
			in.Name, in.IsNamed = name, true
		}
	}
	if k.IsWhole && in.IsStdin() {
		in.Name = "stdin" // named by its hash, each copy would stay beside the next
	}
	return in
}

// githubScheme starts a source that is the releases of a repository: github:OWNER/NAME.
const githubScheme = "github:"

func repositoryOf(arg string) (string, error) {
	repository, err := schema.ParseProject(strings.TrimPrefix(arg, githubScheme))
	if err != nil {
		return "", source.Refusal("a github: source is written github:OWNER/NAME")
	}
	return repository, nil
}

// ImpliedProject returns the repository that the github: sources name, or "" if there are none.
func ImpliedProject(sources []string) (project string, err error) {
	for _, arg := range sources {
		if !strings.HasPrefix(arg, githubScheme) {
			continue
		}
		repository, err := repositoryOf(arg)
		if err != nil {
			return "", err
		}
		if project != "" && project != repository {
			return "", fmt.Errorf("%s and %s are two projects, and a load takes one; list them in a file for --config, or name one with --project", project, repository)
		}
		project = repository
	}
	return project, nil
}

func (o Options) githubInput(arg string) (in *source.Input, err error) {
	repository, err := repositoryOf(arg)
	if err != nil {
		return nil, err
	}
	if releases := "/repos/" + repository + "/releases"; o.GitHubAPI != "" {
		in, err = source.Mirror(o.GitHubAPI).Below(releases)
	} else {
		in, err = source.Mirror(o.Mirror).Input("https://api.github.com" + releases)
	}
	if err == nil {
		in.Name, in.IsNamed, in.Repository = githubScheme+repository, true, repository
	}
	return in, err
}
