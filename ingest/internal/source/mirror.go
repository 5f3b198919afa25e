package source

import (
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
	hostAndPath := strings.TrimPrefix(public, "https://")
	mirrored, err := url.JoinPath(string(m), strings.TrimPrefix(hostAndPath, githubRawHost))
	if err != nil {
		return nil, errAddress
	}
	return FromURL(mirrored)
}
