package inventory

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// maxFiles is the most files that one path may hold.
const maxFiles = 100_000

// stdinName stands for standard input where a file's name would.
const stdinName = "(stdin)"

// extensions are those of the files that are read in a folder. So are files
// without one, such as /etc/default/kubelet. A file that is named is always read.
var extensions = []string{
	".yaml", ".yml", ".json", ".jsonl", ".ndjson", ".manifest", ".kubeconfig", ".rules", ".promql",
	".sh", ".bash", ".ps1", ".service", ".conf", ".config", ".cfg", ".env", ".flags", ".args",
	".tpl", ".tmpl", ".gotmpl", ".template", ".tftpl", ".j2", ".tf", ".bu", ".jsonnet", ".libsonnet",
}

func hasKnownExtension(path string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// toolFolders hold a tool's own state, and nothing that a cluster runs.
var toolFolders = []string{".git", ".hg", ".svn", ".terraform", ".vscode", ".devcontainer", "node_modules"}

// Read reads files, folders and, for "-", stdin, and what the Kustomizations among them take in. A path
// that is missing, or in which there is no name, is an error: a mistyped path must not pass a check.
func Read(ctx context.Context, subject Subject, paths []string, stdin io.Reader) (*Inventory, error) {
	inv := &Inventory{Subject: subject, passedOver: map[string]int{}}
	read := layers{}
	for _, path := range paths {
		found := listing{passedOver: inv.passedOver, entered: map[string]bool{}}
		if err := found.list(path); err != nil {
			return nil, err
		}
		ofPath, err := found.read(ctx, subject, stdin, read)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(found.files, func(f file) bool { return read[f.realPath].hasContent }) && len(ofPath.Unfollowed) == 0 {
			return nil, nothingToCheck(path, ofPath)
		}
		inv.merge(ofPath)
	}
	inv.Images = read.images()
	return inv, nil
}

// read reads those of its files that are not read yet. The listing grows by what they take in.
func (l *listing) read(ctx context.Context, subject Subject, stdin io.Reader, read layers) (Inventory, error) {
	all := Inventory{Subject: subject}
	for done := 0; done < len(l.files); {
		var fresh []file
		for _, f := range l.files[done:] {
			if read[f.realPath] == nil {
				read[f.realPath] = &layer{}
				fresh = append(fresh, f)
			}
		}
		done = len(l.files)
		results, err := readFiles(ctx, subject, fresh, stdin)
		if err != nil {
			return all, err
		}
		for i, result := range results {
			own := read[fresh[i].realPath]
			own.hasContent = len(result.Names)+len(result.references) > 0
			own.images, own.retags, own.isComponent = result.Images, result.retags, result.isComponent
			all.merge(result)
			for _, ref := range result.references {
				l.follow(ref, own)
			}
		}
	}
	all.Unread, all.Unfollowed = append(l.unread, all.Unread...), append(all.Unfollowed, l.unfollowed...)
	return all, nil
}

func nothingToCheck(path string, inv Inventory) error {
	if path == "-" {
		path = "standard input"
	}
	if problems := slices.Concat(inv.Unread, inv.AsText, inv.barren); len(problems) > 0 {
		return fmt.Errorf("nothing to check in %s: could not read %s (%s)", path, problems[0].File, problems[0].Reason)
	}
	return fmt.Errorf("nothing to check in %s: found no manifest, no configuration or command line of %s, and no PromQL",
		path, cmp.Or(string(inv.Subject.own), "Kubernetes"))
}

// A file is known by the path that the user would type, and told from others by where its links lead.
type file struct{ path, realPath string }

// A listing is the files under one path.
type listing struct {
	files      []file
	unread     []Problem
	unfollowed []Problem
	passedOver map[string]int
	entered    map[string]bool // folders, since links can make a loop
}

func (l *listing) list(path string) error {
	if path == "-" {
		l.files = []file{{path, path}}
		return nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return fmt.Errorf("%s: %s", path, cause(err))
	}
	self := file{path, realPath(path)}
	if !info.IsDir() {
		l.files = []file{self} // even a pipe, as in <(helm template .)
		return nil
	}
	l.listFolder(self)
	if len(l.files) > maxFiles {
		return fmt.Errorf("%s holds more than %d files; name the folders that matter", path, maxFiles)
	}
	return nil
}

func (l *listing) listFolder(folder file) {
	if l.entered[folder.realPath] || len(l.files) > maxFiles {
		return
	}
	l.entered[folder.realPath] = true
	entries, err := os.ReadDir(folder.path)
	if err != nil {
		l.unread = append(l.unread, Problem{folder.path, cause(err)})
	}
	for _, entry := range entries {
		child := file{filepath.Join(folder.path, entry.Name()), filepath.Join(folder.realPath, entry.Name())}
		mode := entry.Type()
		if mode&fs.ModeSymlink != 0 {
			target, err := os.Stat(child.path)
			if err != nil {
				l.unread = append(l.unread, Problem{child.path, "a link that leads nowhere"})
				continue
			}
			mode, child.realPath = target.Mode(), realPath(child.path)
		}
		extension := strings.ToLower(filepath.Ext(entry.Name()))
		switch {
		case mode.IsDir() && !slices.Contains(toolFolders, entry.Name()):
			l.listFolder(child)
		case !mode.IsRegular(): // reading a pipe or a device might never end
		case hasKnownExtension(entry.Name()):
			l.files = append(l.files, child)
		case extension != "":
			l.passedOver[extension]++
		case isProgram(child.path):
			l.passedOver["programs"]++
		default:
			l.files = append(l.files, child)
		}
	}
}

// isProgram reports whether a file is a compiled program, such as the kubectl that a repository keeps in bin/.
func isProgram(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false // reading it will say why
	}
	defer f.Close()
	var magic [4]byte
	_, _ = f.ReadAt(magic[:], 0) // a shorter file matches neither
	const elf, machO = "\x7fELF", "\xcf\xfa\xed\xfe"
	return string(magic[:]) == elf || string(magic[:]) == machO
}

func realPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// readFiles returns an inventory for each file, in their order. When ctx ends it
// returns at once, though a parser or a pipe may keep a reader busy for longer.
func readFiles(ctx context.Context, subject Subject, files []file, stdin io.Reader) ([]Inventory, error) {
	results := make([]Inventory, len(files))
	done := make(chan error, 1)
	go func() {
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i, f := range files {
			group.Go(func() error {
				if ctx.Err() == nil {
					results[i] = readFile(subject, f.path, stdin)
				}
				return ctx.Err()
			})
		}
		done <- group.Wait()
	}()
	select {
	case err := <-done:
		return results, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func readFile(subject Subject, path string, stdin io.Reader) Inventory {
	if path == "-" {
		return readContent(subject, stdinName, stdin)
	}
	f, err := os.Open(path)
	if err != nil {
		return unread(path, cause(err))
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > maxFileSize {
		return unread(path, errTooLarge.Error())
	}
	return readContent(subject, path, f)
}

// cause returns an error's message without the operation and the path.
func cause(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return err.Error()
}
