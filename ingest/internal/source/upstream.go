package source

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
)

const (
	changelogsPath = "kubernetes/kubernetes/master/CHANGELOG" // a tag lacks its own section, and a release branch the later corrections
	labelsPath     = "kubernetes/sig-release/master/releases/release-1.%d/release-notes/release-notes-draft.json"
	datesPath      = "endoflife-date/release-data/main/releases/kubernetes.json"

	firstMinorWithLabels = 21
)

var changelogLink = regexp.MustCompile(`\]\((?:[^()\s]*/)?(CHANGELOG-\d+\.\d+\.md)\)`)

// An Upstream is the address of GitHub's raw files, or of a mirror of them.
type Upstream string

func (u Upstream) input(kind Kind, path ...string) (*Input, error) {
	address, err := url.JoinPath(string(u), path...)
	if err != nil {
		address = "" // FromURL refuses it without showing it
	}
	return FromURL(kind, address)
}

// Index returns the page that lists the changelogs.
func (u Upstream) Index() (*Input, error) { return u.input(Index, changelogsPath, "README.md") }

// Listed returns the names of the changelogs that an index links to, oldest first.
func Listed(index *Input) ([]string, error) {
	text, err := index.Text()
	if err != nil {
		return nil, err
	}
	var names []string
	for _, m := range changelogLink.FindAllStringSubmatch(text, -1) {
		names = append(names, m[1])
	}
	if len(names) == 0 {
		return nil, index.Refuse("expected links to files such as CHANGELOG-1.30.md, and found none")
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	return slices.Compact(names), nil
}

var firstMajor = regexp.MustCompile(`^CHANGELOG-1\.(\d+)\.md$`)

// Inputs returns the dates, and each listed changelog followed by its labels.
func (u Upstream) Inputs(listed []string) ([]*Input, error) {
	var (
		inputs []*Input
		failed error
	)
	add := func(kind Kind, path ...string) {
		in, err := u.input(kind, path...)
		inputs, failed = append(inputs, in), cmp.Or(failed, err)
	}
	add(Dates, datesPath)
	for _, name := range listed {
		add(Changelog, changelogsPath, name)
		if m := firstMajor.FindStringSubmatch(name); m != nil {
			if minor, _ := strconv.Atoi(m[1]); minor >= firstMinorWithLabels {
				add(Labels, fmt.Sprintf(labelsPath, minor))
			}
		}
	}
	return inputs, failed
}
