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
	".tpl", ".tmpl", ".gotmpl", ".template", ".tftpl", ".j2", ".tf", ".bu",
}

// toolFolders hold a tool's own state, and nothing that a cluster runs.
var toolFolders = []string{".git", ".hg", ".svn", ".terraform", "node_modules"}

// Read reads the names of a project in files, folders and, for "-", stdin. A path that is
// missing, or in which there is no name, is an error: a mistyped path must not pass a check.
func Read(ctx context.Context, project string, paths []string, stdin io.Reader) (*Inventory, error) {
	inv := &Inventory{Project: project, passedOver: map[string]int{}}
	byRealPath := map[string]bool{} // for each file read so far, whether it has a name
	for _, path := range paths {
		found := listing{passedOver: inv.passedOver, entered: map[string]bool{}}
		if err := found.list(path); err != nil {
			return nil, err
		}
		var fresh []file
		for _, f := range found.files {
			if _, isRead := byRealPath[f.realPath]; !isRead {
				byRealPath[f.realPath] = false
				fresh = append(fresh, f)
			}
		}
		results, err := readFiles(ctx, ownProgram(project), fresh, stdin)
		if err != nil {
			return nil, err
		}
		ofPath := Inventory{Project: project, Unread: found.unread}
		for i, result := range results {
			byRealPath[fresh[i].realPath] = len(result.Names) > 0
			ofPath.merge(result)
		}
		if !slices.ContainsFunc(found.files, func(f file) bool { return byRealPath[f.realPath] }) {
			return nil, nothingToCheck(path, ofPath)
		}
		inv.merge(ofPath)
	}
	return inv, nil
}

func nothingToCheck(path string, inv Inventory) error {
	if path == "-" {
		path = "standard input"
	}
	if problems := slices.Concat(inv.Unread, inv.AsText); len(problems) > 0 {
		return fmt.Errorf("nothing to check in %s: could not read %s (%s)", path, problems[0].File, problems[0].Reason)
	}
	return fmt.Errorf("nothing to check in %s: found no manifest, no configuration or command line of %s, and no PromQL",
		path, cmp.Or(string(ownProgram(inv.Project)), "Kubernetes"))
}

// A file is known by the path that the user would type, and told from others by where its links lead.
type file struct{ path, realPath string }

// A listing is the files under one path.
type listing struct {
	files      []file
	unread     []Problem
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
		case slices.Contains(extensions, extension):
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

// readFiles returns an inventory for each file, in their order.
func readFiles(ctx context.Context, own program, files []file, stdin io.Reader) ([]Inventory, error) {
	results := make([]Inventory, len(files))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, f := range files {
		group.Go(func() error {
			if ctx.Err() == nil {
				results[i] = readFile(own, f.path, stdin)
			}
			return ctx.Err()
		})
	}
	return results, group.Wait()
}

func readFile(own program, path string, stdin io.Reader) Inventory {
	name, source := stdinName, stdin
	if path != "-" {
		f, err := os.Open(path)
		if err != nil {
			return unread(path, cause(err))
		}
		defer f.Close()
		name, source = path, f
	}
	content, err := io.ReadAll(io.LimitReader(source, maxFileSize+1))
	if err != nil {
		return unread(name, cause(err))
	}
	return readContent(own, name, content)
}

// cause returns an error's message without the operation and the path.
func cause(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return err.Error()
}
