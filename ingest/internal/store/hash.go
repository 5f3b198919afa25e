package store

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/schema"
)

// The hashes cover only what a changelog says. Were a conclusion in them, a
// better rule would look like an edit by upstream.

// A Release is a parsed release with the hashes that matching compares.
type Release struct {
	*parse.Release
	Digest string // in hex; equal for releases that say the same, on whatever lines

	// ReadDifferently says that another version of the parser read the stored copy.
	// Its edits are then the parser's, except those given to MarkUpstreams.
	ReadDifferently bool

	digest  []byte
	entries []entryHashes
}

type entryHashes struct{ identity, fingerprint []byte }

const hashBytes = 16

// NewRelease hashes a release.
func NewRelease(r *parse.Release) Release {
	hashes := make([]entryHashes, len(r.Entries))
	whole := sha256.New()
	for i, e := range r.Entries {
		hashes[i] = entryHashes{identity(e), fingerprint(e)}
		whole.Write(hashes[i].fingerprint)
	}
	fmt.Fprintf(whole, "%q %q %q %q", r.Date, r.Base, r.Advisories, r.Dependencies)
	if r.Yanked || !r.Alias.IsZero() {
		fmt.Fprintf(whole, " %t %q", r.Yanked, r.Alias)
	}
	digest := whole.Sum(nil)[:hashBytes]
	return Release{Release: r, Digest: hex.EncodeToString(digest), digest: digest, entries: hashes}
}

// identity is equal for two copies of one note: those with the same first PR and words.
func identity(e schema.Entry) []byte {
	var first schema.PullRequest
	if len(e.PRs) > 0 {
		first = e.PRs[0]
	}
	return hash(first.Repository, strconv.Itoa(first.Number), strings.Join(strings.Fields(e.Text), " "))
}

// fingerprint covers all that a changelog says of a note, but its line.
func fingerprint(e schema.Entry) []byte {
	prs := each(e.PRs, func(pr schema.PullRequest) string { return fmt.Sprint(pr) + e.PRURLs[pr] })
	list := func(items []string) string { return strings.Join(items, ",") }
	return hash(e.Section, string(e.Kind), e.Text, e.Markdown, e.SIGSource,
		list(prs), list(e.Authors), list(texts(e.SIGs)), list(texts(e.Marks)))
}

// hash ends each field with a NUL, which no input holds.
func hash(fields ...string) []byte {
	joined := make([]byte, 0, 1024)
	for _, field := range fields {
		joined = append(append(joined, field...), 0)
	}
	sum := sha256.Sum256(joined)
	return sum[:hashBytes]
}
