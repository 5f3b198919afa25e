package source

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// Messages and the database get an address without its password and its query, and with a hash
// for each part of its path that looks like a secret.

// The address is not shown, since it may hold a password.
const errAddress = Refusal("a source's address is not a valid http or https URL")

// githubRawHost takes its secrets in a header or a query, so its paths are shown.
const githubRawHost = "raw.githubusercontent.com"

func parseAddress(address string) (*url.URL, error) {
	u, err := url.Parse(address)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, errAddress
	}
	return u, nil
}

func remote(address *url.URL) *Input {
	shown := url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}
	if shown.Host != githubRawHost {
		shown.Path = hideSecrets(shown.Path)
	}
	return &Input{Name: baseName(shown.Host + shown.Path), Location: shown.String(), url: address}
}

// hideSecrets returns t/~5e884898/v2/CHANGELOG.md for t/TOKEN/v2/CHANGELOG.md. The hash still tells two places apart.
func hideSecrets(place string) string {
	segments := strings.Split(place, "/")
	for i, segment := range segments {
		if looksSecret(segment) {
			segments[i] = fmt.Sprintf("~%.4x", sha256.Sum256([]byte(segment)))
		}
	}
	return strings.Join(segments, "/")
}

var (
	longWord       = lazyregexp.New(`[A-Za-z0-9]{8,}`)
	letterAndDigit = lazyregexp.New(`[A-Za-z][0-9]|[0-9][A-Za-z]`)
)

// looksSecret is true of key=value, a UUID and ghp_16C7e42F292c6912E771, but not of cluster-api-provider-k3s.
func looksSecret(segment string) bool {
	if strings.ContainsAny(segment, "=;") {
		return true
	}
	if len(segment) < 20 || strings.Contains(segment, ".") {
		return false
	}
	return slices.ContainsFunc(longWord.FindAllString(segment, -1), letterAndDigit.MatchString)
}

// mistyped matches what may be an address with a slip in its scheme, or with none: before its first / stands a host or a port.
var mistyped = lazyregexp.New(`[@?]|^https?:?/|^[\w.-]+(?:\.[a-z]{2,}|\.\d+\.\d+\.\d+|:\d+)/`)

// redact returns what may be shown of a mistyped address. A password or a token may hold an @ or a ?.
func redact(arg string) string {
	place, _, _ := strings.Cut(arg, "?")
	place = place[min(strings.LastIndex(arg, "@")+1, len(place)):]
	return hideSecrets(place)
}

// A Mirror is an address that stands in for every public host: GitHub's raw files are right under it,
// and any other host's under that host's name. The address of GitHub's raw files itself stands for no mirror.
type Mirror string

// Below returns the input at a path right under the mirror's address, as for an API.
func (m Mirror) Below(path string) (*Input, error) { return m.Input("https://" + githubRawHost + path) }

// NoMirror leaves each address as it is.
const NoMirror Mirror = ""

// Input returns the input at an address, as the mirror serves it.
func (m Mirror) Input(address string) (*Input, error) {
	original, err := parseAddress(address)
	if err != nil {
		return nil, err
	}
	if m == NoMirror || strings.TrimSuffix(string(m), "/") == "https://"+githubRawHost {
		return remote(original), nil
	}
	mirror, err := parseAddress(string(m))
	if err != nil {
		return nil, err
	}
	// A password is for the original's host alone.
	folder := strings.TrimPrefix(original.Host, githubRawHost)
	mirror.Path = cmp.Or(mirror.Path, "/") // else the joined path would have no root
	mirrored := mirror.JoinPath(folder, original.EscapedPath())
	mirrored.RawQuery = cmp.Or(mirror.RawQuery, original.RawQuery)
	return remote(mirrored), nil
}
