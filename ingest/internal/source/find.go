package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Find returns the inputs that an argument names: a file, the files of a folder that
// have one of the extensions, a URL, or "-" for stdin. A file is yet to be opened,
// and a URL to be fetched.
func Find(arg string, extensions []string, stdin io.Reader) ([]*Input, error) {
	if strings.Contains(arg, "://") {
		in, err := FromURL(arg)
		if err != nil {
			return nil, err
		}
		return []*Input{in}, nil
	}
	if arg == "-" {
		in := &Input{Location: stdinLocation}
		if err := in.keep(stdin); err != nil {
			return nil, err
		}
		in.Name = fmt.Sprintf("stdin-%x", in.SHA256[:6])
		return []*Input{in}, nil
	}
	switch info, err := os.Stat(arg); {
	case err == nil && info.IsDir():
		return inFolder(arg, extensions)
	case err != nil && mayHoldSecret(arg):
		return nil, Refusal(redact(arg) + ": no such file, and an address starts with https://")
	}
	return []*Input{fromPath(arg)}, nil // if there is no such file, Open says so
}

// mayHoldSecret reports whether an argument may be a mistyped address, with a password or a token.
func mayHoldSecret(arg string) bool { return strings.ContainsAny(arg, "@?") }

// redact returns what stands after the last @ and before the first ?. A password or a token may hold either.
func redact(arg string) string {
	shown, _, hasQuery := strings.Cut(arg, "?")
	if at := strings.LastIndex(arg, "@"); at >= 0 {
		shown = "...@" + shown[min(at+1, len(shown)):]
	}
	if hasQuery {
		shown += "?..."
	}
	return shown
}

// Reopen returns the regular file that a source was read from, hashed, or nil if there is none.
func Reopen(location string) *Input {
	in := fromPath(location)
	if info, err := os.Stat(location); err != nil || !info.Mode().IsRegular() || in.Open() != nil {
		return nil
	}
	return in
}

// FindNested is Find for a folder whose own folders hold the files, or some of them.
func FindNested(arg string, extensions []string, stdin io.Reader) ([]*Input, error) {
	inputs, err := Find(arg, extensions, stdin)
	entries, _ := os.ReadDir(arg) // what is no folder has none
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			more, _ := inFolder(filepath.Join(arg, entry.Name()), extensions) // a file, or a folder with nothing to load, gives none
			inputs = append(inputs, more...)
		}
	}
	if inputs != nil {
		return inputs, nil
	}
	return nil, err
}

func fromPath(file string) *Input {
	return &Input{Name: baseName(filepath.ToSlash(file)), Location: file, path: file}
}

func inFolder(folder string, extensions []string) ([]*Input, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, refusePath(err)
	}
	var inputs []*Input
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		extension := filepath.Ext(name)
		isHidden := strings.HasPrefix(name, ".")
		isAboutTheFolder := slices.Contains([]string{"readme", "license"}, strings.TrimSuffix(name, extension))
		if entry.IsDir() || isHidden || isAboutTheFolder || !slices.Contains(extensions, extension) {
			continue
		}
		in := fromPath(filepath.Join(folder, entry.Name()))
		in.InFolder = true
		inputs = append(inputs, in)
	}
	if len(inputs) == 0 {
		return nil, Refusal(fmt.Sprintf("%s: nothing to load: the folder has no %s files (subfolders and a README are not read, and other kinds of file have flags of their own)",
			folder, strings.Join(extensions, ", ")))
	}
	return inputs, nil
}

// Open hashes a file. It does nothing for any other input.
func (in *Input) Open() error {
	if in.path == "" {
		return nil
	}
	file, err := os.Open(in.path)
	if err != nil {
		return refusePath(err)
	}
	defer file.Close()
	switch info, err := file.Stat(); {
	case err != nil:
		return refusePath(err)
	case !info.Mode().IsRegular(): // a pipe can be read only once
		in.path = ""
		return refusePath(in.keep(file))
	case info.Size() > MaxBytes:
		return in.refuseSize()
	}
	return refusePath(in.consume(io.Discard, file))
}

func refusePath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return Refusal(pathErr.Path + ": " + pathErr.Err.Error())
	}
	return err
}

// The address is not shown, since it may hold a password.
const errAddress = Refusal("a source's address is not a valid http or https URL")

// FromURL returns an input that is yet to be fetched.
func FromURL(address string) (*Input, error) {
	u, err := url.Parse(address)
	if err != nil || u.Host == "" || !slices.Contains([]string{"http", "https"}, u.Scheme) {
		return nil, errAddress
	}
	public := url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}
	return &Input{Name: baseName(u.Host + u.Path), Location: public.String(), url: address}, nil
}

// baseName returns the last part of a location, in characters that Postgres can store.
func baseName(location string) string { return Storable(path.Base(location)) }

// NameOf returns what to call an argument that Find refused.
func NameOf(arg string) string {
	if strings.Contains(arg, "://") || mayHoldSecret(arg) {
		return "(an address)"
	}
	return baseName(filepath.ToSlash(arg))
}
