package facts

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/changelogdb/changelogdb/ingest/internal/github"
	"github.com/changelogdb/changelogdb/schema"
)

type releaseDate struct {
	Version    string `json:"version"`
	ReleasedOn string `json:"released_on"`
	IsFallback bool   `json:"is_fallback"` // it counts only where nothing else gives a date
}

// readDates reads the release data of endoflife.date, or GitHub's list of releases.
func readDates(text string, opts Options) (r Reading, err error) {
	if github.IsReply(text) {
		return readPublicationDays(text, opts)
	}
	const expected = `release dates as {"versions": {"1.28.3": {"date": "2023-10-18"}}}`
	var data struct {
		Versions map[string]json.RawMessage `json:"versions"`
	}
	if err := decodeJSON(text, &data, expected); err != nil {
		return r, err
	}
	if data.Versions == nil {
		return r, fmt.Errorf(`expected %s, but there is no "versions"`, expected)
	}

	for _, name := range slices.Sorted(maps.Keys(data.Versions)) {
		switch date, err := readDate(name, data.Versions[name]); {
		case err != nil:
			r.warn("the date of %.40q is left out: %v", name, err)
		case date.ReleasedOn != "" && !r.isHeld[date.Version]: // "1.28.3" and "v1.28.3" are one release
			r.add(date.Version, date)
		}
	}
	return r, nil
}

func readDate(name string, record json.RawMessage) (releaseDate, error) {
	version, err := schema.ParseVersion(name)
	if err != nil {
		return releaseDate{}, err
	}
	var release struct {
		Date string `json:"date"`
	}
	if err := decodeRecord(record, &release); err != nil || release.Date == "" {
		return releaseDate{}, err
	}
	if day, err := time.Parse(time.DateOnly, release.Date); err != nil || day.Year() == 0 { // Postgres has no year 0
		return releaseDate{}, fmt.Errorf("%.40q is not a date such as 2023-10-18", release.Date)
	}
	return releaseDate{Version: version.String(), ReleasedOn: release.Date}, nil
}

// readPublicationDays takes the days on which GitHub published releases. A release may
// be published there long after it was made, so any other source is trusted more.
func readPublicationDays(reply string, opts Options) (r Reading, err error) {
	days, repository, err := github.PublicationDays(reply)
	if err != nil {
		return r, err
	}
	if repository != "" && repository != opts.Project {
		r.warn("these are the releases of %s, and they date those of %s", repository, opts.Project)
	}
	for _, version := range slices.Sorted(maps.Keys(days)) {
		r.add(version, releaseDate{Version: version, ReleasedOn: days[version], IsFallback: true})
	}
	return r, nil
}
