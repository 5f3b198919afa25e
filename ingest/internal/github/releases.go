// Package github reads the releases of a repository, from GitHub's API or from a
// saved reply. It turns them into the document that a changelog file would give.
package github

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// A release has the fields of the API's that we read. The others, such as
// counts of downloads, change without any edit to the notes.
type release struct {
	Tag         string    `json:"tag_name"`
	Page        string    `json:"html_url"`
	Body        string    `json:"body"`
	Draft       bool      `json:"draft"`
	PublishedAt time.Time `json:"published_at"`

	product string
	version schema.Version // zero if its tag holds none
}

// releasePage matches https://github.com/example/teapot/releases/tag/v1.0.0
var releasePage = lazyregexp.New(`^(https?://[\w.:-]+)/([\w.-]+/[\w.-]+)/releases/`)

// home returns the server and the repository that a release says it is in, if it does.
func (r release) home() (server, repository string) {
	if match := releasePage.FindStringSubmatch(r.Page); match != nil {
		return match[1], strings.ToLower(match[2])
	}
	return "", ""
}

var startsWithObject = lazyregexp.New(`^[\s\[]*\{\s*"`)

// IsReply reports whether a text is a reply of the Releases API, and not a changelog.
func IsReply(text string) bool {
	return startsWithObject.MatchString(text) && (strings.Contains(text, `"tag_name"`) || strings.Contains(text, `"documentation_url"`))
}

// decode reads the published releases of one page, of one release, or of all
// pages as gh api --paginate writes them: one after another, or with --slurp in an array.
func decode(reply []byte) ([]release, error) {
	releases := []release{}
	values := json.NewDecoder(bytes.NewReader(reply))
	for count := 0; ; count++ {
		var value json.RawMessage
		switch err := values.Decode(&value); {
		case errors.Is(err, io.EOF) && count > 0:
			return releases, nil
		case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
			return nil, errors.New("the JSON is cut off")
		case err != nil:
			return nil, fmt.Errorf("invalid JSON: %w", err)
		}
		found, err := decodeValue(value, 0)
		if err != nil {
			return nil, err
		}
		releases = append(releases, found...)
	}
}

const maxNesting = 2 // an array of pages

func decodeValue(value json.RawMessage, nesting int) (releases []release, err error) {
	var elements []json.RawMessage
	if nesting < maxNesting && value[0] == '[' && json.Unmarshal(value, &elements) == nil {
		for _, element := range elements {
			found, err := decodeValue(element, nesting+1)
			if err != nil {
				return nil, err
			}
			releases = append(releases, found...)
		}
		return releases, nil
	}

	var object struct {
		release
		Message string `json:"message"`
	}
	switch err := json.Unmarshal(value, &object); {
	case err != nil:
		return nil, fmt.Errorf("this is not a list of GitHub's releases: %w", err)
	case object.Draft:
		return nil, nil
	case object.Tag == "" && object.Message != "":
		return nil, fmt.Errorf("GitHub answered with an error in place of releases: %.200q", object.Message)
	case object.Tag == "":
		return nil, errors.New("this is not a list of GitHub's releases: an item has no tag_name")
	}
	prefix, version, _ := parse.SplitTag(object.Tag)
	object.product, object.version = productName(prefix), version
	return []release{object.release}, nil
}
