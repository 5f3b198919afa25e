package profile

import (
	"slices"
	"strings"
)

// A Vendor runs a project as a service, and supports its minors by dates of its own.
type Vendor struct {
	Name string // as users type it, and as the suffix of its versions starts, if they have one
	Page string // its product on endoflife.date
}

// VendorNames returns the names of its vendors.
func (p Profile) VendorNames() (names []string) {
	for _, vendor := range p.Vendors {
		names = append(names, vendor.Name)
	}
	return names
}

// VendorOf returns the vendor that a version shows, as v1.31.4-gke.7 and v1.31.4-eksbuild.2 do, or "".
func (p Profile) VendorOf(version string) string {
	words := strings.FieldsFunc(strings.ToLower(version), func(c rune) bool { return strings.ContainsRune("-+.", c) })
	for _, vendor := range p.Vendors {
		if slices.Contains(words, vendor.Name) || slices.Contains(words, vendor.Name+"build") {
			return vendor.Name
		}
	}
	return ""
}
