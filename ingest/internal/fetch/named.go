package fetch

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

var changelogExtensions = []string{".md", ".markdown", ".mdx", ".txt", ".yaml", ".yml"}

// namedInputs returns the inputs that the user named.
func (req Request) namedInputs() (b Batch) {
	add := func(kind string, extensions, args []string) {
		for _, arg := range args {
			inputs, err := req.find(kind, arg, extensions)
			if err != nil {
				b.Failures = append(b.Failures, source.Failure{Kind: kind, Name: source.NameOf(arg), Err: err})
				continue
			}
			for _, in := range inputs {
				// Among the pages of gates, the site has one about them all.
				if isOverview := kind == facts.FeatureGates && in.InFolder && strings.TrimPrefix(in.Name, "_") == "index.md"; !isOverview {
					b.Inputs = append(b.Inputs, ofKind(kind, in))
				}
			}
		}
	}

	add(source.Changelog, changelogExtensions, req.Changelogs)
	for _, in := range b.Inputs {
		in.Release, in.TagPrefix = req.Release, req.TagPrefix
		// Kubernetes has no empty changelog, so one that is named is a failed download or a slip.
		in.MayBeEmpty = len(b.Inputs) > 1 && (in.InFolder || req.IsOtherProject)
	}

	for _, kind := range facts.Kinds {
		add(kind.Name, kind.Extensions, req.Facts[kind.Name])
	}
	return b
}

// find returns the inputs that one argument names.
func (req Request) find(kind, arg string, extensions []string) ([]*source.Input, error) {
	switch k, _ := facts.KindNamed(kind); {
	case (kind == source.Changelog || kind == facts.Dates) && strings.HasPrefix(arg, githubScheme):
		in, err := req.githubInput(arg)
		return []*source.Input{in}, err
	case req.Mirror != "" && strings.HasPrefix(arg, "https://"):
		in, err := source.Mirror(req.Mirror).Input(arg)
		return []*source.Input{in}, err
	case k.HasSubfolders:
		return source.FindNested(arg, extensions, req.Stdin)
	default:
		inputs, err := source.Find(arg, extensions, req.Stdin)
		if kind == source.Changelog {
			inputs = withoutSettings(inputs)
		}
		return inputs, err
	}
}

var (
	yamlName    = lazyregexp.New(`(?i)\.ya?ml$`)
	releaseName = lazyregexp.New(`\d+\.\d+\.\d+`)
)

// withoutSettings leaves out a folder's YAML files that are not named after a release, unless it has nothing else.
func withoutSettings(inputs []*source.Input) []*source.Input {
	kept := slices.DeleteFunc(slices.Clone(inputs), func(in *source.Input) bool {
		return in.InFolder && yamlName.MatchString(in.Name) && !releaseName.MatchString(in.Name)
	})
	if len(kept) == 0 {
		return inputs
	}
	return kept
}

// ofKind gives an input its kind, and what follows from that.
func ofKind(kind string, in *source.Input) *source.Input {
	k, _ := facts.KindNamed(kind) // any other kind has neither property
	if k.Folder != nil {
		in.Name = k.Folder(filepath.ToSlash(in.Location)) + in.Name
	}
	if k.NameAt != nil {
		if name := k.NameAt(in.Place()); name != "" {
			in.Name, in.IsNamed = name, true
		}
	}
	if k.IsWhole && in.IsStdin() {
		in.Name = "stdin" // named by its hash, each copy would stay beside the next
	}
	in.Kind, in.Optional = kind, kind != source.Changelog && kind != source.Index
	return in
}

// nameByMinor puts before the name of an input the minor that its content is of: 1.34/list.yaml.
// The ledger then compares it only with the stored sources of that minor.
func (f Fetcher) nameByMinor(inputs []*source.Input) {
	for _, in := range inputs {
		k, _ := facts.KindNamed(in.Kind)
		hasItsName := in.IsNamed && f.Known.IsUnchanged(in)
		if k.MinorOf == nil || !in.HasBytes() || hasItsName {
			continue
		}
		minor := k.MinorOf(in)
		if name := minor + "/" + path.Base(in.Name); minor != "" && !strings.HasSuffix("/"+in.Name, "/"+name) {
			in.Name, in.IsNamed = name, false
		}
	}
}
