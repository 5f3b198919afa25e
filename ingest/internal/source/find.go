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
	"regexp"
	"slices"
	"strings"
)

// Find returns the inputs that an argument names: a file, a folder, a URL, or
// "-" for stdin. All but a URL come hashed. With an error, it still returns the
// inputs that are good.
func Find(kind Kind, arg string, stdin io.Reader) ([]*Input, error) {
	if strings.Contains(arg, "://") {
		in, err := FromURL(kind, arg)
		if err != nil {
			return nil, err
		}
		return []*Input{in}, nil
	}
	if arg == "-" {
		in := &Input{Kind: kind, Location: "standard input"}
		if err := in.keep(stdin); err != nil {
			return nil, err
		}
		in.Name = fmt.Sprintf("stdin-%x", in.SHA256[:6])
		return []*Input{in}, nil
	}

	paths, inFolder, err := list(kind, arg)
	errs := []error{err}
	var inputs []*Input
	for _, path := range paths {
		in := &Input{Kind: kind, Name: nameOf(kind, filepath.ToSlash(path)), Location: path, InFolder: inFolder}
		if err := in.open(path); err != nil {
			errs = append(errs, refusePath(err))
			continue
		}
		inputs = append(inputs, in)
	}
	return inputs, errors.Join(errs...)
}

// list returns the files of a folder that may hold the kind, or else arg itself.
func list(kind Kind, arg string) (paths []string, inFolder bool, err error) {
	if info, err := os.Stat(arg); err != nil || !info.IsDir() {
		return []string{arg}, false, nil //nolint:nilerr // opening it reports the same
	}
	extensions := []string{".json"}
	if kind == Changelog {
		extensions = []string{".md", ".markdown", ".txt"}
	}
	entries, err := os.ReadDir(arg)
	if err != nil {
		return nil, true, refusePath(err)
	}
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		stem := strings.TrimSuffix(name, filepath.Ext(name))
		if !entry.IsDir() && slices.Contains(extensions, filepath.Ext(name)) && name[0] != '.' && stem != "readme" && stem != "license" {
			paths = append(paths, filepath.Join(arg, entry.Name()))
		}
	}
	if len(paths) == 0 {
		err = Refusal(fmt.Sprintf("%s: nothing to load: the folder has no %s files (subfolders and a README are not read, and JSON goes to --labels or --dates)",
			arg, strings.Join(extensions, ", ")))
	}
	return paths, true, err
}

func (in *Input) open(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	switch info, err := file.Stat(); {
	case err != nil:
		return err
	case !info.Mode().IsRegular(): // a pipe can be read only once
		return in.keep(file)
	case info.Size() > MaxBytes:
		return in.refuseSize()
	}
	in.path = path
	return in.consume(io.Discard, file)
}

func refusePath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return Refusal(pathErr.Path + ": " + pathErr.Err.Error())
	}
	return err
}

// FromURL returns an input that is yet to be fetched.
func FromURL(kind Kind, address string) (*Input, error) {
	u, err := url.Parse(address)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, Refusal("a source's address is not a valid http or https URL") // not shown: it may hold a password
	}
	public := url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}
	return &Input{Kind: kind, Name: nameOf(kind, u.Host+u.Path), Location: public.String(), url: address}, nil
}

var releaseFolder = regexp.MustCompile(`(?:^|/)(release-\d+\.\d+/)release-notes/[^/]+$`)

// nameOf returns the base name. Upstream's label files all have the same one,
// so they keep their release's folder too.
func nameOf(kind Kind, location string) string {
	name := strings.ReplaceAll(strings.ToValidUTF8(path.Base(location), "?"), "\x00", "?")
	if m := releaseFolder.FindStringSubmatch(location); m != nil && kind == Labels {
		return m[1] + name
	}
	return name
}
