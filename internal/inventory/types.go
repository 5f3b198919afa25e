package inventory

import "github.com/changelogdb/changelogdb/schema"

// The types of name that a plan tells apart.
const (
	FeatureGate = schema.TypeFeatureGate
	Field       = schema.TypeField
	Flag        = schema.TypeFlag
	Value       = schema.TypeValue
)
