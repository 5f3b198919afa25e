// Package source finds the inputs of a load and gets their bytes. It knows
// files, folders and URLs, and nothing of what is in them.
package source

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// MaxBytes is the size limit of one input.
const MaxBytes = 32 << 20

// An Input is one file, wherever it is.
type Input struct {
	Name     string // what it is known by from load to load
	Location string // for messages; it holds no secret
	SHA256   []byte
	ETag     string
	InFolder bool // it was found, not named
	Optional bool // the load can do without it
	Implied  bool // the user did not name its address, and cannot choose another

	Warnings []string // from fetching it

	// A regular file is read again when its text is needed, so that a load
	// never holds all its inputs at once. Anything else is kept in body.
	path, url string
	body      []byte
}

// A Refusal says that an input is wrong, and not that getting it failed.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refuse returns a Refusal that names the input.
func (in *Input) Refuse(format string, args ...any) error {
	return Refusal(in.Location + ": " + fmt.Sprintf(format, args...))
}

// RefuseAt returns a Refusal that names a line of the input.
func (in *Input) RefuseAt(line int, message string) error {
	return Refusal(fmt.Sprintf("%s:%d: %s", in.Location, line, message))
}

// IsRemote reports whether the input has to be fetched.
func (in *Input) IsRemote() bool { return in.url != "" }

// IsStdin reports whether the input is standard input.
func (in *Input) IsStdin() bool { return in.Location == stdinLocation }

const stdinLocation = "standard input"

// URL returns the whole address of a remote input. It may hold a secret.
func (in *Input) URL() string { return in.url }

// SetBytes gives a remote input the body that its caller has fetched.
func (in *Input) SetBytes(body []byte) error { return in.keep(bytes.NewReader(body)) }

// HasBytes reports false for a URL whose body has not been fetched.
func (in *Input) HasBytes() bool { return in.path != "" || in.body != nil }

// consume hashes r into in.SHA256, and copies it to w, up to the size limit.
func (in *Input) consume(w io.Writer, r io.Reader) error {
	hash := sha256.New()
	n, err := io.Copy(io.MultiWriter(w, hash), io.LimitReader(r, MaxBytes+1))
	if n > MaxBytes {
		return in.refuseSize()
	}
	in.SHA256 = hash.Sum(nil)
	return err
}

func (in *Input) refuseSize() error {
	return in.Refuse("it is larger than the limit of %d MiB", MaxBytes>>20)
}

func (in *Input) keep(r io.Reader) error {
	body := bytes.NewBuffer([]byte{})
	if err := in.consume(body, r); err != nil {
		return err
	}
	in.body = body.Bytes()
	return nil
}

// Bytes returns the input as it is.
func (in *Input) Bytes() ([]byte, error) {
	if in.path == "" {
		return in.body, nil
	}
	file, err := os.Open(in.path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	again := Input{Location: in.Location}
	if err := again.keep(file); err != nil {
		return nil, err
	}
	if !bytes.Equal(again.SHA256, in.SHA256) {
		return nil, fmt.Errorf("%s %w", in.Location, ErrChanged)
	}
	return again.body, nil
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
	number := 0
	for line := range strings.Lines(text) {
		if number++; strings.Contains(line, "\x00") {
			return in.RefuseAt(number, "a NUL byte: this is a binary file, or UTF-16 without its byte-order mark"+in.adviseSaving())
		}
		if !utf8.ValidString(line) {
			break
		}
	}
	return in.RefuseAt(number, "invalid UTF-8: this is a binary file, or text in another encoding"+in.adviseSaving())
}

// adviseSaving has no advice on a file that is on someone else's server.
func (in *Input) adviseSaving() string {
	if in.IsRemote() {
		return ""
	}
	return "; save it as UTF-8"
}

func (in *Input) refuseHTML() error {
	const cause = "this is an HTML page, not the file itself"
	if in.Implied {
		return in.Refuse(cause)
	}
	return in.Refuse(cause + "; for a file on GitHub, use its raw address")
}

var htmlStart = lazyregexp.New(`(?is)^\s*(?:<\?xml.*?\?>\s*)?(?:<!--.*?-->\s*)*<(?:!doctype html|html|head|body|title)\b`)

func isHTML(text string) bool { return htmlStart.MatchString(text[:min(len(text), 512)]) }
