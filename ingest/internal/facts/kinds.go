package facts

import (
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
)

// A Kind is a kind of source other than a changelog.
type Kind struct {
	Name        string   // its flag, its row in changelog.source_kinds, and its script in store/sql/facts unless it is about names
	Description string   // for the flag's help
	Extensions  []string // of the files that a folder gives
	Read        func(text string, opts Options) (Reading, error)

	// Upstream is the address that a plain load of Kubernetes fetches, if one file has it all.
	Upstream string
	// Folder, if set, returns the part of a location that is needed to tell files of one base name apart.
	Folder func(location string) string
	// NameAt, if set, may return the name that a file is known by, wherever its folder is.
	NameAt func(location string) string
	// HasSubfolders says that a folder also gives the files of the folders in it.
	HasSubfolders bool
	// MayBeZip says that Read takes the bytes of a zip too.
	MayBeZip bool
	// OnlyGrows says that its publishers never take a record away. A copy that lacks one is not trusted.
	OnlyGrows bool
	// IsWhole says that one file has all that there is of a project, so what is piped in replaces what last was.
	IsWhole bool
	// UsesModules says that its facts depend on Options.Modules.
	UsesModules bool
}

// The kinds that other code refers to.
const (
	Labels       = "labels"
	Dates        = "dates"
	Support      = "support"
	FeatureGates = "feature-gates"
	Reference    = "reference"
)

// Kinds lists every kind.
var Kinds = []Kind{
	{
		Name: Labels, Description: "the generator's JSON", Extensions: []string{".json"},
		Read: readLabels, Folder: kubernetes.LabelsFolder,
	},
	{
		Name: Dates, Description: "release dates, also from github:OWNER/NAME", Extensions: []string{".json"},
		Read: readDates, Upstream: kubernetes.DatesURL,
	},
	{
		Name: Support, Description: "support dates, as on endoflife.date", Extensions: []string{".md", ".yaml", ".yml"},
		Read: readSupport, Upstream: kubernetes.SupportURL("kubernetes"), IsWhole: true,
	},
	{
		Name: "advisories", Description: "OSV records, or a zip of them", Extensions: []string{".json", ".zip"},
		Read: readAdvisories, Upstream: kubernetes.AdvisoriesURL, MayBeZip: true, OnlyGrows: true, UsesModules: true,
	},
	{
		Name: "apis", Description: "Pluto's list of deprecated APIs", Extensions: []string{".yaml", ".yml"},
		Read: readAPIs, Upstream: kubernetes.APIsURL, IsWhole: true, OnlyGrows: true,
	},
	{
		Name: FeatureGates, Description: "Kubernetes' lists of feature gates, and their pages", Extensions: []string{".yaml", ".yml", ".md"},
		Read: readFeatureGates, Upstream: kubernetes.FeatureGatesURL, IsWhole: true, NameAt: gatePageName,
	},
	{
		Name: Reference, Description: "what exists in each minor, in a folder for each", Extensions: []string{".json", ".md"},
		Read: readReference, NameAt: referenceName, HasSubfolders: true,
	},
	{
		Name: "keps", Description: "Kubernetes' list of enhancement proposals", Extensions: []string{".json"},
		Read: readKEPs, Upstream: kubernetes.KEPsURL, IsWhole: true,
	},
}

// KindNamed returns the row of a kind, if it is one of facts.
func KindNamed(name string) (Kind, bool) {
	i := slices.IndexFunc(Kinds, func(k Kind) bool { return k.Name == name })
	if i < 0 {
		return Kind{}, false
	}
	return Kinds[i], true
}
