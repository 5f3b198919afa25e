package read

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
	Digest string        // in hex; equal for releases that say the same, on whatever lines
	Hashes []EntryHashes // of each entry
}

// NoRelease stands where a version would, for the notes of a source that are under no release heading.
const NoRelease = ""

// EntryHashes tell whether a note is a stored one, and whether it was edited.
type EntryHashes struct{ Identity, Fingerprint []byte }

const hashBytes = 16

func newRelease(r *parse.Release) Release {
	hashes := make([]EntryHashes, len(r.Entries))
	whole := sha256.New()
	for i, e := range r.Entries {
		hashes[i] = EntryHashes{identity(e), fingerprint(e)}
		whole.Write(hashes[i].Fingerprint)
	}
	fmt.Fprintf(whole, "%q %q %q %q", r.Date, r.Base, r.Advisories, r.Dependencies)
	if r.Yanked || !r.Alias.IsZero() {
		fmt.Fprintf(whole, " %t %q", r.Yanked, r.Alias)
	}
	return Release{Release: r, Digest: hex.EncodeToString(whole.Sum(nil)[:hashBytes]), Hashes: hashes}
}

// identity is equal for two copies of one note: those with the same first PR and words.
func identity(e schema.Entry) []byte {
	var first schema.PullRequest
	if len(e.PRs) > 0 {
		first = e.PRs[0]
	}
	fields := []string{first.Repository, strconv.Itoa(first.Number), strings.Join(strings.Fields(e.Text), " ")}
	if !e.GuidesTo.IsZero() { // a guide's notes are staged as one release, and it may say the same of several
		fields = append(fields, e.GuidesTo.String())
	}
	return Hash(fields...)
}

// fingerprint covers all that a changelog says of a note, but its line.
func fingerprint(e schema.Entry) []byte {
	var prs []string
	for _, pr := range e.PRs {
		prs = append(prs, fmt.Sprint(pr)+e.PRURLs[pr])
	}
	return Hash(e.Section, string(e.Kind), e.Text, e.Markdown, e.SIGSource, list(prs), list(e.Authors), list(e.SIGs), list(e.Marks))
}

func list[T ~string](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = string(item)
	}
	return strings.Join(texts, ",")
}

// Hash ends each field with a NUL, which no input holds.
func Hash(fields ...string) []byte {
	joined := make([]byte, 0, 1024)
	for _, field := range fields {
		joined = append(append(joined, field...), 0)
	}
	sum := sha256.Sum256(joined)
	return sum[:hashBytes]
}
