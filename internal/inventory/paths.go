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
	".tpl", ".tmpl", ".gotmpl", ".template", ".tftpl", ".j2", ".tf", ".tfvars", ".tofu", ".bu", ".jsonnet", ".libsonnet",
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// toolFolders hold a tool's own state, and nothing that a cluster runs.
var toolFolders = []string{".git", ".hg", ".svn", ".terraform", ".vscode", ".devcontainer", "node_modules"}

// Read reads files, folders and, for "-", stdin, and what the Kustomizations among them take in. A path
// that is missing, or in which there is no name, is an error: a mistyped path must not pass a check.
//
// When ctx ends it returns at once, though a parser or a pipe may keep the reading busy for longer.
func Read(ctx context.Context, subject Subject, paths []string, stdin io.Reader) (*Inventory, error) {
	inv := &Inventory{Subject: subject, passedOver: map[string]int{}}
	w := &walk{inv: inv, stdin: stdin, byRealPath: map[string]*file{}}
	done := make(chan error, 1)
	go func() { done <- w.read(ctx, paths) }()
	select {
	case err := <-done:
		return inv, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// A walk reads each file once, however many paths and Kustomizations lead to it.
type walk struct {
	inv        *Inventory
	stdin      io.Reader
	files      []*file
	waiting    []*file // those of them that are not read yet
	byRealPath map[string]*file
}

func (w *walk) read(ctx context.Context, paths []string) (err error) {
	listed := map[string][]*file{}
	for _, path := range paths {
		if listed[path], err = w.list(path); err != nil {
			return err
		}
		for len(w.waiting) > 0 {
			if err := w.readWaiting(ctx); err != nil {
				return err
			}
		}
	}
	w.inv.take(w.files)
	for _, path := range paths {
		if !slices.ContainsFunc(listed[path], (*file).hasContent) {
			return nothingToCheck(path, listed[path], w.inv.Subject)
		}
	}
	return nil
}

// readWaiting reads the waiting files side by side. What they take in then waits in turn.
func (w *walk) readWaiting(ctx context.Context) error {
	batch := w.waiting
	w.waiting = nil
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, f := range batch {
		group.Go(func() error {
			if ctx.Err() == nil {
				w.readFile(f)
			}
			return ctx.Err()
		})
	}
	err := group.Wait()
	for _, f := range batch {
		w.follow(f)
	}
	return err
}

func (w *walk) readFile(f *file) {
	f.read(w.inv.Subject, func() (text, error) {
		if f.path == stdinName {
			return readText(w.stdin)
		}
		return openText(f.path)
	})
}

func nothingToCheck(path string, listed []*file, subject Subject) error {
	if path == "-" {
		path = "standard input"
	}
	for _, f := range listed {
		if reason := cmp.Or(f.unread, f.asText, f.barren); reason != "" {
			return fmt.Errorf("nothing to check in %s: could not read %s", path, Problem{f.path, reason})
		}
	}
	return fmt.Errorf("nothing to check in %s: found no manifest, no configuration or command line of %s, and no PromQL",
		path, cmp.Or(subject.own, "Kubernetes"))
}

// file returns the file at a path. One that is new waits to be read.
func (w *walk) file(path, realPath string) *file {
	if w.byRealPath[realPath] == nil {
		f := &file{path: path, realPath: realPath}
		w.byRealPath[realPath], w.files, w.waiting = f, append(w.files, f), append(w.waiting, f)
	}
	return w.byRealPath[realPath]
}

// list returns the files of a path that the user gave.
func (w *walk) list(path string) ([]*file, error) {
	if path == "-" {
		return []*file{w.file(stdinName, path)}, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %s", path, cause(err))
	}
	if !info.IsDir() {
		return []*file{w.file(path, realPath(path))}, nil // even a pipe, as in <(helm template .)
	}
	listed := w.listFolder(nil, path, realPath(path), map[string]bool{})
	if len(listed) > maxFiles {
		return nil, fmt.Errorf("%s holds more than %d files; name the folders that matter", path, maxFiles)
	}
	return listed, nil
}

// listFolder appends the files of a folder to listed. It enters none twice, since links can make a loop.
func (w *walk) listFolder(listed []*file, folder, realFolder string, entered map[string]bool) []*file {
	if entered[realFolder] || len(listed) > maxFiles {
		return listed
	}
	entered[realFolder] = true
	entries, err := os.ReadDir(folder)
	if err != nil {
		return append(listed, w.file(folder, realFolder)) // reading it will say why
	}
	for _, entry := range entries {
		path, resolved, mode := filepath.Join(folder, entry.Name()), filepath.Join(realFolder, entry.Name()), entry.Type()
		if mode&fs.ModeSymlink != 0 {
			target, err := os.Stat(path)
			if err != nil {
				w.file(path, resolved).unread = "a link that leads nowhere"
				continue
			}
			resolved, mode = realPath(path), target.Mode()
		}
		switch extension := extensionOf(path); {
		case mode.IsDir() && !slices.Contains(toolFolders, entry.Name()):
			listed = w.listFolder(listed, path, resolved, entered)
		case !mode.IsRegular(): // reading a pipe or a device might never end
		case slices.Contains(extensions, extension), extension == "" && !isProgram(path):
			listed = append(listed, w.file(path, resolved))
		default:
			w.inv.passedOver[cmp.Or(extension, "programs")]++
		}
	}
	return listed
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

// cause returns an error's message without the operation and the path.
func cause(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return err.Error()
}
