package source

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Find returns the inputs that an argument names: a file, the files of a folder that have one of the
// extensions, or "-" for stdin. A file is yet to be opened. With nested, the folders in a folder give theirs too.
func Find(arg string, extensions []string, nested bool, stdin io.Reader) ([]*Input, error) {
	if arg == "-" {
		in := &Input{Location: stdinLocation}
		err := in.keep(stdin)
		in.Name = fmt.Sprintf("stdin-%.12s", in.SHA256)
		return []*Input{in}, err
	}
	info, _ := os.Stat(arg) // if there is no such file, Open says so
	switch {
	case info == nil && mistyped.MatchString(arg):
		return nil, Refusal(redact(arg) + ": no such file, and an address starts with https://")
	case info == nil || !info.IsDir():
		return []*Input{fromPath(arg)}, nil
	}
	inputs, err := inFolder(arg, extensions, nested)
	if err == nil && inputs == nil {
		return nil, Refusal(fmt.Sprintf("%s: nothing to load: the folder has no %s files (subfolders and a README are not read, and other kinds of file have flags of their own)",
			arg, strings.Join(extensions, ", ")))
	}
	return inputs, refusePath(err)
}

func inFolder(folder string, extensions []string, nested bool) (inputs []*Input, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name, place := strings.ToLower(entry.Name()), filepath.Join(folder, entry.Name())
		extension := filepath.Ext(name)
		isHidden := strings.HasPrefix(name, ".")
		isAboutTheFolder := slices.Contains([]string{"readme", "license"}, strings.TrimSuffix(name, extension))
		switch {
		case isHidden || isAboutTheFolder:
		case !entry.IsDir() && slices.Contains(extensions, extension):
			in := fromPath(place)
			in.InFolder = true
			inputs = append(inputs, in)
		case nested:
			more, _ := inFolder(place, extensions, false) // what is no folder gives none
			inputs = append(inputs, more...)
		}
	}
	return inputs, err
}

// Reopen returns the regular file that a source was read from, hashed, or nil if there is none.
func Reopen(location string) *Input {
	in := fromPath(location)
	if info, err := os.Stat(location); err != nil || !info.Mode().IsRegular() || in.Open() != nil {
		return nil
	}
	return in
}

func fromPath(file string) *Input {
	return &Input{Name: baseName(filepath.ToSlash(file)), Location: file, path: file}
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
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	in.SHA256 = fmt.Sprintf("%x", hash.Sum(nil))
	return refusePath(err)
}

func refusePath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return Refusal(pathErr.Path + ": " + pathErr.Err.Error())
	}
	return err
}

// baseName returns the last part of a location, in characters that Postgres can store.
func baseName(location string) string { return Storable(path.Base(location)) }

// NameOf returns what to call an argument that Find refused.
func NameOf(arg string) string {
	if strings.Contains(arg, "://") || mistyped.MatchString(arg) {
		return "(an address)"
	}
	return baseName(filepath.ToSlash(arg))
}
