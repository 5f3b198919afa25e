package source

import (
	"cmp"
	"net/url"
	"strings"
)

const githubRawHost = "raw.githubusercontent.com"

// A Mirror is an address that stands in for every public host: GitHub's raw files are
// right under it, and any other host's under that host's name. The address of
// GitHub's raw files itself stands for no mirror.
type Mirror string

// Input returns the input that has a public address, as the mirror serves it.
func (m Mirror) Input(public string) (*Input, error) {
	if strings.TrimSuffix(string(m), "/") == "https://"+githubRawHost {
		return FromURL(public)
	}
	original, err := url.Parse(public)
	if err != nil {
		return nil, errAddress
	}
	mirror, err := url.Parse(string(m))
	if err != nil {
		return nil, errAddress
	}
	// A password is for the original's host alone. Neither it nor the query may end up in the path, which is shown.
	mirrored := mirror.JoinPath(strings.TrimPrefix(original.Host+original.EscapedPath(), githubRawHost))
	mirrored.RawQuery = cmp.Or(mirrored.RawQuery, original.RawQuery)
	return FromURL(mirrored.String())
}
