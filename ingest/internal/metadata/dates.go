package metadata

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/changelogdb/changelogdb/schema"
)

// A Date is that of one release.
type Date struct {
	Version schema.Version
	Day     time.Time
}

// ParseDates reads the release data of endoflife.date. It leaves out, with a
// warning, what is not a version.
func ParseDates(text string) (dates []Date, warnings []string, err error) {
	const expected = `release dates as {"versions": {"1.28.3": {"date": "2023-10-18"}}}`
	var file struct {
		Versions map[string]struct {
			Date string `json:"date"`
		} `json:"versions"`
	}
	if err := decode(text, &file, expected); err != nil {
		return nil, nil, err
	}
	if file.Versions == nil {
		return nil, nil, fmt.Errorf(`expected %s, but there is no "versions"`, expected)
	}
	for _, name := range slices.Sorted(maps.Keys(file.Versions)) {
		version, err := schema.ParseVersion(name)
		if err != nil {
			warnings = append(warnings, err.Error()+"; its date is left out")
			continue
		}
		written := file.Versions[name].Date
		if written == "" {
			continue
		}
		day, err := time.Parse(time.DateOnly, written)
		if err != nil {
			return nil, nil, fmt.Errorf("expected %s, but %s has the date %.40q", expected, name, written)
		}
		dates = append(dates, Date{version, day})
	}
	return dates, warnings, nil
}
