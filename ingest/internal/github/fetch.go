package github

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A page is one reply. The exported fields of all pages, as JSON, are the ETag of the whole.
type page struct {
	ETag string `json:"etag"`
	Sum  string `json:"sum"`             // of what we read from it
	Next string `json:"query,omitempty"` // of the page after it

	query    string
	releases []byte // nil if the server said that it is unchanged
}

const (
	firstQuery = "per_page=100" // the most that GitHub gives

	// Past its cap, GitHub answers 422, "Only the first 1000 results are available". Sooner, a 422 is a fault.
	pagesBeforeCap = 10
	// maxPages is far past what GitHub lists, and stops a server whose links go on for ever.
	maxPages = 1000
)

// Fetch is source.Client.Fetch for a github: source, whose pages make one body. It gets all, one at a time as GitHub asks, or fails.
//
// An edit to an old release changes only that release's page, so each page is asked for,
// with its ETag. GitHub does not count a reply of 304 against a token's rate limit.
func Fetch(ctx context.Context, client *source.Client, in *source.Input) error {
	var earlier []page
	_ = json.Unmarshal([]byte(in.ETag), &earlier) // a new source has none
	pages, err := walk(ctx, client, in, earlier)
	if err != nil {
		return err
	}
	if isUnchanged := slices.EqualFunc(pages, earlier, func(a, b page) bool { return a.Sum == b.Sum }); !isUnchanged {
		if err := join(ctx, client, in, pages); err != nil {
			return err
		}
	}
	tag, err := json.Marshal(pages)
	in.ETag = string(tag)
	return err
}

// walk follows the links from page to page, and asks for each only if it differs from its earlier copy.
func walk(ctx context.Context, client *source.Client, in *source.Input, earlier []page) (pages []page, err error) {
	size := 0
	for query := firstQuery; query != ""; query = pages[len(pages)-1].Next {
		if len(pages) == maxPages || slices.ContainsFunc(pages, func(p page) bool { return p.query == query }) {
			return nil, onPage(in, 1, errors.New("the server's pages do not end"))
		}
		var p page
		if len(pages) < len(earlier) {
			p = earlier[len(pages)]
		}
		p.query = query
		err := p.get(ctx, client, in)
		if source.HasStatus(err, http.StatusUnprocessableEntity) && len(pages) >= pagesBeforeCap {
			in.IsCapped = true
			break
		}
		if err != nil {
			return nil, onPage(in, len(pages)+1, err)
		}
		if size += len(p.releases); size > source.MaxBytes {
			return nil, in.Refuse("the releases are larger than the limit of %d MiB", source.MaxBytes>>20)
		}
		pages = append(pages, p)
	}
	return pages, nil
}

// join makes the releases of all pages the body of the input. It fetches those that walk left on the server.
func join(ctx context.Context, client *source.Client, in *source.Input, pages []page) error {
	var body []byte
	for i := range pages {
		p := &pages[i]
		if p.releases == nil {
			p.ETag = ""
			if err := p.get(ctx, client, in); err != nil {
				return onPage(in, i+1, err)
			}
		}
		body = append(body, p.releases...)
	}
	if in.IsCapped {
		in.Warnings = append(in.Warnings, "GitHub lists only the newest releases of this repository; older ones stay if they are stored, and are otherwise missing")
	}
	in.SetBytes(body)
	return nil
}

func onPage(in *source.Input, number int, err error) error {
	if number > 1 {
		err = fmt.Errorf("page %d: %w", number, err)
	} else if source.HasStatus(err, http.StatusNotFound) {
		err = fmt.Errorf("%w: there is no such repository, or it is private and GITHUB_TOKEN cannot read it", err)
	}
	return fmt.Errorf("fetch %s: %w", in.Location, err)
}

// nextLink matches in: <https://api.github.com/repositories/1/releases?page=2>; rel="next", <...>; rel="last"
// Only its query is taken. So no reply can send the token elsewhere, and a mirror may pass on GitHub's own links.
var nextLink = lazyregexp.New(`<[^>?]*(?:\?([^>]*))?>[^,<]*;\s*rel="?next\b`)

func (p *page) get(ctx context.Context, client *source.Client, in *source.Input) error {
	reply, err := client.Get(ctx, source.Request{Input: in, Query: p.query, Accept: "application/vnd.github+json", ETag: p.ETag})
	if err != nil {
		return err
	}
	links := strings.Join(reply.Header.Values("Link"), ",")
	switch next := nextLink.FindStringSubmatch(links); {
	case next != nil && next[1] == "":
		return errors.New("its link to the next page has no query")
	case next != nil:
		p.Next = next[1]
	case links != "" || !reply.NotModified: // a reply of 304 need not repeat the links
		p.Next = ""
	}
	if reply.NotModified {
		return nil
	}
	releases, err := decode(reply.Body)
	if err != nil {
		return err
	}
	p.releases, err = json.Marshal(releases)
	p.ETag, p.Sum = reply.ETag, fmt.Sprintf("%.12x", sha256.Sum256(p.releases))
	return err
}
