package github

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// PublicAPI is the address of github.com's API.
const PublicAPI = "https://api.github.com"

// ReleasesURL returns the address of a repository's releases.
func ReleasesURL(api, repository string) string {
	return strings.TrimRight(api, "/") + "/repos/" + repository + "/releases"
}

// A Listing is all the releases of a repository.
type Listing struct {
	Unchanged bool   // it is as the earlier tag describes it, and there is no Reply
	Reply     []byte // for Read
	Tag       string // describes each page, as an ETag does one file
	Capped    bool   // GitHub lists no more, though there are older releases
	Warnings  []string
}

// A page is one reply. Only its exported fields are remembered from load to load.
type page struct {
	ETag string `json:"etag"`
	Sum  string `json:"sum"`            // of what we read from it
	Next string `json:"next,omitempty"` // the path and query of the page after it

	address  *url.URL
	releases []byte // nil if the server said that it is unchanged
	warnings []string
}

// maxPages is far past what GitHub lists, and stops a server whose links go on for ever.
const maxPages = 1000

// Fetch gets all pages, one at a time as GitHub asks, or fails. It takes the Tag of the stored listing, or "".
//
// An edit to an old release changes only that release's page, so each page is asked for,
// with its ETag. GitHub does not count a reply of 304 against a token's rate limit.
func Fetch(ctx context.Context, client *source.Client, address, earlierTag string) (Listing, error) {
	var earlier []page
	if json.Unmarshal([]byte(earlierTag), &earlier) != nil {
		earlier = nil
	}
	pages, capped, err := walk(ctx, client, address, earlier)
	if err != nil {
		return Listing{}, err
	}

	listing := Listing{Capped: capped, Unchanged: slices.EqualFunc(pages, earlier, func(a, b page) bool { return a.Sum == b.Sum })}
	if !listing.Unchanged {
		if listing.Reply, err = join(ctx, client, pages); err != nil {
			return Listing{}, err
		}
	}
	for _, p := range pages {
		listing.Warnings = append(listing.Warnings, p.warnings...)
	}
	tag, err := json.Marshal(pages)
	listing.Tag = string(tag)
	return listing, err
}

// walk follows the links from page to page, and asks for each only if it differs from its earlier copy.
func walk(ctx context.Context, client *source.Client, address string, earlier []page) (pages []page, capped bool, err error) {
	next, err := url.Parse(address)
	if err != nil {
		return nil, false, err
	}
	next.RawQuery = "per_page=100" // the most that GitHub gives
	size := 0
	for next != nil {
		var p page
		if len(pages) < len(earlier) {
			p = earlier[len(pages)]
		}
		p.address = next
		err := p.get(ctx, client)
		if errors.Is(err, source.ErrUnprocessable) && len(pages) >= pagesBeforeCap {
			return pages, true, nil
		}
		if err != nil {
			return nil, false, onPage(len(pages)+1, err)
		}
		pages = append(pages, p)
		if size += len(p.releases); size > source.MaxBytes {
			return nil, false, fmt.Errorf("the releases are larger than the limit of %d MiB", source.MaxBytes>>20)
		}
		if next, err = nextAddress(pages); err != nil {
			return nil, false, err
		}
	}
	return pages, false, nil
}

// Past its cap, GitHub answers 422, "Only the first 1000 results are available". Sooner, a 422 is a fault.
const pagesBeforeCap = 10

// join returns the releases of all pages. It fetches those that walk left on the server.
func join(ctx context.Context, client *source.Client, pages []page) (reply []byte, err error) {
	for i := range pages {
		p := &pages[i]
		if p.releases == nil {
			p.ETag = ""
			if err := p.get(ctx, client); err != nil {
				return nil, onPage(i+1, err)
			}
		}
		reply = append(reply, p.releases...)
	}
	return reply, nil
}

func onPage(number int, err error) error {
	switch {
	case number > 1:
		return fmt.Errorf("page %d: %w", number, err)
	case errors.Is(err, source.ErrNotFound):
		return fmt.Errorf("%w: there is no such repository, or it is private and GITHUB_TOKEN cannot read it", err)
	}
	return err
}

func (p *page) get(ctx context.Context, client *source.Client) error {
	header := http.Header{"Accept": {"application/vnd.github+json"}}
	reply, err := client.Get(ctx, source.Request{URL: p.address.String(), Header: header, ETag: p.ETag})
	if err != nil {
		return err
	}
	p.warnings = append(p.warnings, reply.Warnings...)
	// A reply of 304 need not repeat the links.
	if links := reply.Header.Values("Link"); len(links) > 0 || !reply.NotModified {
		if p.Next, err = p.nextIn(strings.Join(links, ",")); err != nil {
			return err
		}
	}
	if reply.NotModified {
		return nil
	}
	releases, err := decode(reply.Body)
	if err != nil {
		return err
	}
	if p.releases, err = json.Marshal(releases); err != nil {
		return err
	}
	p.ETag, p.Sum = reply.ETag, fmt.Sprintf("%.12x", sha256.Sum256(p.releases))
	return nil
}

// nextLink matches in: <https://api.github.com/repositories/1/releases?page=2>; rel="next", <...>; rel="last"
var nextLink = lazyregexp.New(`<([^>]*)>[^,<]*;\s*rel="?next\b`)

// nextIn returns the path and query of the next page. The host is left out, so that
// no reply can send the token elsewhere.
func (p *page) nextIn(links string) (string, error) {
	match := nextLink.FindStringSubmatch(links)
	if match == nil {
		return "", nil
	}
	next, err := p.address.Parse(match[1])
	if err != nil {
		return "", errors.New("its link to the next page is not an address")
	}
	if next.Host != p.address.Host {
		// A mirror passes on GitHub's own links.
		next.Path, next.RawPath = p.address.Path, p.address.RawPath
	}
	return next.RequestURI(), nil
}

// nextAddress returns the address that the last of the pages links to, or nil.
func nextAddress(pages []page) (*url.URL, error) {
	last := pages[len(pages)-1]
	if last.Next == "" {
		return nil, nil
	}
	seen := slices.ContainsFunc(pages, func(p page) bool { return p.address.RequestURI() == last.Next })
	if seen || len(pages) == maxPages {
		return nil, errors.New("the server's pages do not end")
	}
	next, err := url.ParseRequestURI(last.Next)
	if err != nil {
		return nil, err
	}
	next.Scheme, next.User, next.Host = last.address.Scheme, last.address.User, last.address.Host
	return next, nil
}
