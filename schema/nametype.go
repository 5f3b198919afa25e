package schema

import "slices"

// The types of name.
const (
	TypeFeatureGate     = "feature-gate"
	TypeFlag            = "flag"
	TypeMetric          = "metric"
	TypeAPI             = "api"
	TypeAdmissionPlugin = "admission-plugin"
	TypeField           = "field"
	TypeValue           = "value"
	TypeAnnotation      = "annotation"
	TypeLabel           = "label"
	TypeTaint           = "taint"
	TypeSetting         = "setting"
	TypeFunction        = "function"
)

// A NameType is a type of name that users write in their files, and that a release can take away.
type NameType struct {
	Name        string
	One, Many   string // what a sentence calls it, and several
	Description string
	Owner       Owner

	// IsDistinctive says that a word which one source gives as such a name is one in every note.
	// An admission plugin's is not: most notes on ResourceQuota are about the kind.
	IsDistinctive bool
	// IsCommonWord says that other things often have the same name, so that of what a note says, only a removal counts.
	IsCommonWord bool
	// IsKey says that no rule reads it from notes, so a grave note that has it in its text calls for a review.
	IsKey bool
	// IsListed says that one which a list loses is to review, though no source says that it went.
	IsListed bool
	// IsOnlyOurs says that one which no list ever had is to review too. A metric may be any program's.
	IsOnlyOurs bool
	// IsSwitched says that a use may set it to true or false.
	IsSwitched bool
}

// An Owner is what tells apart two things of one type and name.
type Owner int

// The owners.
const (
	NoOwner          Owner = iota
	OwnedByKind            // an API version is served kind by kind
	OwnedByProgram         // and by the command, if the program has commands
	SharedByPrograms       // but for a program that has its own
)

// NameTypes lists every type. Each load copies it into changelog.name_types.
var NameTypes = []NameType{
	{
		Name: TypeFeatureGate, One: "feature gate", Many: "feature gates", Description: "A feature gate or a feature flag.",
		Owner: SharedByPrograms, IsDistinctive: true, IsSwitched: true, IsListed: true, IsOnlyOurs: true,
	},
	{
		Name: TypeFlag, One: "flag", Many: "flags", Description: "A flag of a program.",
		Owner: OwnedByProgram, IsDistinctive: true, IsListed: true, IsOnlyOurs: true,
	},
	{Name: TypeMetric, One: "metric", Many: "metrics", Description: "A metric.", IsDistinctive: true, IsListed: true},
	{
		Name: TypeAPI, One: "API", Many: "APIs", Description: "An API version, or one kind of it.",
		Owner: OwnedByKind, IsSwitched: true, IsListed: true, IsOnlyOurs: true,
	},
	{Name: TypeAdmissionPlugin, One: "admission plugin", Many: "admission plugins", Description: "An admission plugin.", IsListed: true},
	{
		Name: TypeField, One: "field", Many: "fields", Description: "A key of a program's configuration, or the path of a field of an object.",
		Owner: OwnedByProgram, IsCommonWord: true,
	},
	{
		Name: TypeValue, One: "value", Many: "values", Description: "A value of such a key, a plugin of the scheduler, or a flag with its value.",
		Owner: OwnedByProgram, IsCommonWord: true,
	},
	{Name: TypeAnnotation, One: "annotation", Many: "annotations", Description: "The key of an annotation.", IsKey: true},
	{Name: TypeLabel, One: "label", Many: "labels", Description: "The key of a label.", IsKey: true},
	{Name: TypeTaint, One: "taint", Many: "taints", Description: "The key of a taint.", IsKey: true},
	{Name: TypeSetting, One: "setting", Many: "settings", Description: "A key of an add-on's Helm values or ConfigMap.", IsKey: true},
	{Name: TypeFunction, One: "function", Many: "functions", Description: "A function of PromQL.", IsKey: true},
}

// NameTypeOf returns the type that has a name, or the zero NameType.
func NameTypeOf(name string) NameType {
	if i := slices.IndexFunc(NameTypes, func(t NameType) bool { return t.Name == name }); i >= 0 {
		return NameTypes[i]
	}
	return NameType{}
}
