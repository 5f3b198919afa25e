package store

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"

	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/wording"
	"github.com/changelogdb/changelogdb/schema"
)

// A Release is a parsed release with the hashes that reconciling compares.
type Release struct {
	*parse.Release
	Digest string // in hex; equal for releases that say the same, on whatever lines

	digest  []byte
	entries []entryHashes
}

type entryHashes struct{ identity, fingerprint, wording []byte }

// NewRelease hashes a release.
func NewRelease(r *parse.Release) Release {
	var (
		hashes = make([]entryHashes, len(r.Entries))
		whole  = sha256.New()
		buffer []byte
	)
	hash := func(fields ...string) []byte {
		buffer = buffer[:0]
		for _, field := range fields {
			buffer = append(append(buffer, field...), 0) // no input holds a NUL
		}
		sum := sha256.Sum256(buffer)
		return sum[:16]
	}
	for i, e := range r.Entries {
		var first schema.PullRequest
		if len(e.PRs) > 0 {
			first = e.PRs[0]
		}
		hashes[i].identity = hash(first.Repository, strconv.Itoa(first.Number), wording.Squeeze(e.Text))
		hashes[i].fingerprint = hash(fields(e)...)
		if e.Wording != "" {
			hashes[i].wording = hash(e.Wording)
		}
		whole.Write(hashes[i].fingerprint)
	}
	fmt.Fprintf(whole, "%q %q %q %q", r.Date, r.Base, r.Advisories, r.Dependencies)
	digest := whole.Sum(nil)[:16]
	return Release{r, hex.EncodeToString(digest), digest, hashes}
}

// fields returns all that is stored of an entry, but its line.
func fields(e schema.Entry) []string {
	all := append(make([]string, 0, 32),
		e.Section, string(e.Kind), e.Text, e.Markdown, e.SIGSource, e.IntroducedIn, e.GoVersion, e.Wording,
		strconv.FormatBool(e.ActionRequired), strconv.FormatBool(e.Deprecates), strconv.FormatBool(e.FixesRegression))
	for _, pr := range e.PRs {
		all = append(all, pr.Repository, strconv.Itoa(pr.Number))
	}
	all = append(append(append(all, ""), e.Authors...), "")
	for _, sig := range e.SIGs {
		all = append(all, string(sig))
	}
	for _, m := range e.Mentions {
		all = append(all, m.Type, m.Name)
	}
	return all
}
