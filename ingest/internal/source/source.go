// Package source says what an input of a load is, and gets its bytes from a file, a
// folder or a URL. It knows nothing of what is in them, nor of the database.
package source

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// MaxBytes is the size limit of one input.
const MaxBytes = 32 << 20

// AtOnce returns how many inputs may be read at once, each of which is then all in memory.
func AtOnce() int { return min(runtime.GOMAXPROCS(0), 4) }

// The kinds of source that are not in facts.Kinds.
const (
	Changelog      = "changelog"
	Index          = "index"           // upstream's list of changelogs
	LabelsIndex    = "labels-index"    // upstream's list of the releases that have labels
	ReferenceIndex = "reference-index" // what a load remembers of the references of upstream
)

// An Input is one file that a load is offered, wherever it is. Once it is stored, it is a source.
type Input struct {
	Kind     string
	Name     string // what it is known by from load to load
	IsNamed  bool   // Name is settled, and no longer only its base name
	Location string // for messages; it holds no secret

	InFolder    bool // it was found, not named
	Implied     bool // the user did not name its address, and cannot choose another
	MayBeAbsent bool // it is no news that the server does not have it

	Minor schema.Minor // of upstream's changelog or draft of labels

	// Of a changelog.
	Release    string // its --release
	TagPrefix  string // its --tag-prefix
	Repository string // of a github: source
	MayBeEmpty bool   // it is one of several, and is left out with a warning if it has no notes

	// From fetching it.
	SHA256    string // in hex
	ETag      string
	IsAbsent  bool     // it may be, and is
	IsAssumed bool     // to be its stored copy: its server was not asked, so this is no check of it
	IsCapped  bool     // it lists only the newest releases, so the older ones stay
	Lists     []string // what an index names
	Warnings  []string

	// A regular file is read again when its text is needed, so that a load
	// never holds all its inputs at once. Anything else is kept in body.
	path string
	url  *url.URL // it may hold a secret
	body []byte
}

// Place returns the full path or the address of the input.
func (in *Input) Place() string {
	if in.IsRemote() || in.IsStdin() {
		return Storable(in.Location)
	}
	full, err := filepath.Abs(in.Location)
	if err != nil {
		full = in.Location
	}
	return Storable(filepath.ToSlash(full))
}

// IsOptional reports whether a load can do without the input.
func (in *Input) IsOptional() bool { return in.Kind != Changelog && in.Kind != Index }

// IsSameSource reports whether two inputs are known by one name.
func (in *Input) IsSameSource(other *Input) bool {
	return in.Kind == other.Kind && in.Name == other.Name
}

// IsRemote reports whether the input has to be fetched.
func (in *Input) IsRemote() bool { return in.url != nil }

// IsStdin reports whether the input is standard input.
func (in *Input) IsStdin() bool { return in.Location == stdinLocation }

const stdinLocation = "standard input"

// Path returns the path of the input as it was given. That of an address may hold a secret.
func (in *Input) Path() string {
	if in.IsRemote() {
		return in.url.Path
	}
	return filepath.ToSlash(in.Location)
}

// SetBytes gives an input the body that its caller has got.
func (in *Input) SetBytes(body []byte) { in.body, in.SHA256 = body, hashOf(body) }

func hashOf(body []byte) string { return fmt.Sprintf("%x", sha256.Sum256(body)) }

// HasBytes reports false for a URL whose body has not been fetched.
func (in *Input) HasBytes() bool { return in.path != "" || in.body != nil }

func (in *Input) refuseSize() error {
	return in.Refuse("it is larger than the limit of %d MiB", MaxBytes>>20)
}

// keep reads the body of an input, up to the size limit.
func (in *Input) keep(r io.Reader) error {
	body, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if len(body) > MaxBytes {
		return in.refuseSize()
	}
	in.SetBytes(body)
	return err
}

// Bytes returns the input as it is.
func (in *Input) Bytes() ([]byte, error) {
	if in.path == "" {
		return in.body, nil
	}
	body, err := os.ReadFile(in.path)
	if err == nil && hashOf(body) != in.SHA256 {
		return nil, fmt.Errorf("%s %w", in.Location, ErrChanged)
	}
	return body, err
}

// ErrChanged is the error for a file that is no longer what Open hashed.
var ErrChanged = errors.New("changed while it was being loaded; run the load again")

// Text returns the input decoded: UTF-8, or UTF-16 with its byte-order mark.
func (in *Input) Text() (string, error) {
	raw, err := in.Bytes()
	if err != nil {
		return "", err
	}
	var decoded strings.Builder // it becomes the string without another copy
	decoded.Grow(len(raw))
	if _, err := io.Copy(&decoded, transform.NewReader(bytes.NewReader(raw), unicode.BOMOverride(transform.Nop))); err != nil {
		return "", in.Refuse("%v", err)
	}
	text := decoded.String()
	return text, in.checkText(text)
}

func (in *Input) checkText(text string) error {
	if isHTML(text) {
		return in.refuseHTML()
	}
	if utf8.ValidString(text) && !strings.Contains(text, "\x00") {
		return nil
	}
	number, problem := 0, "invalid UTF-8: this is a binary file, or text in another encoding"
	for line := range strings.Lines(text) {
		number++
		if strings.Contains(line, "\x00") {
			problem = "a NUL byte: this is a binary file, or UTF-16 without its byte-order mark"
		}
		if Storable(line) != line {
			break
		}
	}
	if !in.IsRemote() {
		problem += "; save it as UTF-8"
	}
	return in.RefuseAt(number, problem)
}

func (in *Input) refuseHTML() error {
	return in.Refuse("this is an HTML page, not the file itself%s", in.Advise("for a file on GitHub, use its raw address"))
}

var htmlStart = lazyregexp.New(`(?is)^\s*(?:<\?xml.*?\?>\s*)?(?:<!--.*?-->\s*)*<(?:!doctype html|html|head|body|title)\b`)

func isHTML(text string) bool { return htmlStart.MatchString(text[:min(len(text), 512)]) }
