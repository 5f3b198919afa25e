package source

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"path"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// Any part of an address that a user gives may be a secret, but for its host. So messages and the
// database get no password and no query, and of its path only what is plainly a version or a file's name.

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

func remote(address *url.URL, shownPath string) *Input {
	shown := url.URL{Scheme: address.Scheme, Host: address.Host, Path: shownPath}
	return &Input{Name: baseName(address.Host + shownPath), Location: shown.String(), url: address}
}

var (
	versionFolder = lazyregexp.New(`^(?:v|release-)?\d{1,4}(?:\.\d{1,4}){0,2}(?:-(?:alpha|beta|rc)\.\d{1,3})?$`)
	fileName      = lazyregexp.New(`^[^;=]*\.[A-Za-z]{1,8}$|^[A-Za-z_-]{0,15}$`)
)

// shownPath returns /~5e884898/v2/CHANGELOG.md for /t/TOKEN/v2/CHANGELOG.md.
func shownPath(host, whole string) string {
	if host == githubRawHost {
		return whole
	}
	if folders, file := path.Split(strings.TrimRight(whole, "/")); fileName.MatchString(file) {
		return path.Join(hideFolders(folders), file)
	}
	return hideFolders(whole)
}

// hideFolders puts a hash, which still tells two places apart, for each run of folders that are no versions.
func hideFolders(folders string) string {
	shown, run := "/", ""
	hash := func() string {
		if run == "" {
			return ""
		}
		return fmt.Sprintf("~%.4x", sha256.Sum256([]byte(run)))
	}
	for folder := range strings.SplitSeq(folders, "/") {
		if versionFolder.MatchString(folder) {
			shown, run = path.Join(shown, hash(), folder), ""
		} else {
			run = path.Join(run, folder)
		}
	}
	return path.Join(shown, hash())
}

// mistyped matches what may be an address with a slip in its scheme, or with none: before its first / stands a host or a port.
var mistyped = lazyregexp.New(`[@?]|^https?:?/|^[\w.-]+(?:\.[a-z]{2,}|\.\d+\.\d+\.\d+|:\d+)/`)

// redact returns what may be shown of a mistyped address. A password or a token may hold an @ or a ?.
func redact(arg string) string {
	place, _, _ := strings.Cut(arg, "?")
	place = place[min(strings.LastIndex(arg, "@")+1, len(place)):]
	host, rest, _ := strings.Cut(place, "/")
	return host + shownPath(host, "/"+rest)
}

// A Mirror is an address that stands in for every public host: GitHub's raw files are right under it,
// and any other host's under that host's name. The address of GitHub's raw files itself stands for no mirror.
type Mirror string

// NoMirror leaves each address as it is.
const NoMirror Mirror = ""

// Public returns the input at one of our own addresses, which holds no secret, as the mirror serves it.
func (m Mirror) Public(address string) (*Input, error) {
	return m.input(address, func(_, whole string) string { return whole })
}

// Named returns the input at an address that the user gave, as the mirror serves it.
func (m Mirror) Named(address string) (*Input, error) { return m.input(address, shownPath) }

func (m Mirror) input(address string, show func(host, whole string) string) (*Input, error) {
	original, err := parseAddress(address)
	if err != nil {
		return nil, err
	}
	shown := show(original.Host, original.Path)
	if m == NoMirror || strings.TrimSuffix(string(m), "/") == "https://"+githubRawHost {
		return remote(original, shown), nil
	}
	mirror, err := parseAddress(string(m))
	if err != nil {
		return nil, err
	}
	// A password is for the original's host alone.
	folder := strings.TrimPrefix(original.Host, githubRawHost)
	mirrored := mirror.JoinPath(folder, original.EscapedPath())
	mirrored.RawQuery = cmp.Or(mirror.RawQuery, original.RawQuery)
	return remote(mirrored, path.Join(hideFolders(mirror.Path), folder, shown)), nil
}

// Below returns the input at a public path below an address that the user gave, such as that of an API.
func Below(address, publicPath string) (*Input, error) {
	return Mirror(address).Public("https://" + githubRawHost + publicPath)
}
