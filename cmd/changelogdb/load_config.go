package main

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/changelogdb/changelogdb/internal/loadconfig"
)

// sourcesKey holds, in a config file, what the command line gives as arguments.
const sourcesKey = "sources"

// forAllProjects names the flags that can stand beside --config, as --upstream and --fleet can. A project's own value wins.
var forAllProjects = []string{"github-api", "keep-going", "dry-run", "force", "strict", "migrate", "timeout"}

// readConfig returns the loads that a config file and the typed flags ask for, or a usage error with its line.
func readConfig(path string, typed *projectLoad) (loads []*projectLoad, err error) {
	keys := map[string]loadconfig.Key{sourcesKey: {IsList: true}}
	typed.flags.VisitAll(func(f *pflag.Flag) {
		keys[f.Name] = loadconfig.Key{IsList: takesSeveral(f), IsBool: f.Value.Type() == "bool"}
		isForAll := f.Name == "upstream" || f.Name == "fleet" || slices.Contains(forAllProjects, f.Name)
		if f.Changed && !isForAll {
			err = usagef("--%s is for one project, so with --config it goes in the file", f.Name)
		}
	})
	if err != nil {
		return nil, err
	}
	if len(typed.Sources) > 0 {
		return nil, usageError("with --config, sources go in the file")
	}

	file, err := os.Open(path)
	if err != nil {
		return nil, usagef("--config: %v", err)
	}
	defer file.Close()
	projects, err := loadconfig.Read(file, keys)
	if fault, ok := errors.AsType[*loadconfig.Error](err); ok {
		return nil, usagef("%s:%d: %s", path, fault.Line, fault.Message)
	} else if err != nil {
		return nil, usagef("%s: %v", path, err)
	}
	for _, project := range projects {
		load, line, err := configuredLoad(project, filepath.Dir(path), typed)
		if err != nil {
			return nil, usagef("%s:%d: %v", path, line, err)
		}
		loads = append(loads, load)
	}
	if len(typed.Fleet) > 0 {
		if err := typed.settle(); err != nil {
			return nil, err
		}
		typed.Upstream = "" // here --upstream is the others' mirror, and asks for no load
		loads = append(loads, typed)
	}
	return withFleetLast(loads), nil
}

// configuredLoad sets a project's values as flags, so that they mean and are checked the same. With an error, it returns its line.
func configuredLoad(project loadconfig.Project, folder string, typed *projectLoad) (load *projectLoad, line int, err error) {
	load = newProjectLoad()
	for _, name := range forAllProjects {
		_ = load.flags.Set(name, typed.flags.Lookup(name).Value.String()) // a flag of the same type has taken it
	}
	lines := map[string]int{}
	for _, setting := range project.Settings {
		lines[setting.Key] = cmp.Or(lines[setting.Key], setting.Line)
		if err := load.set(setting.Key, setting.Value, folder); err != nil {
			return nil, setting.Line, err
		}
	}
	if err := load.settle(); err != nil {
		wrong, _ := errors.AsType[exitError](err)
		return nil, cmp.Or(lines[wrong.flag], project.Line), err
	}

	// No file may undo this: whoever types it expects that nothing is written.
	load.DryRun = load.DryRun || typed.DryRun
	if typed.flags.Changed("upstream") { // it stands in for every project's addresses, and not only Kubernetes'
		load.Mirror = typed.upstream
		if load.Upstream != "" {
			load.Upstream = typed.upstream
		}
	}
	return load, 0, nil
}

// set takes one value of a config file. A relative path starts at that file's folder.
func (l *projectLoad) set(key, value, folder string) error {
	isSource := key == sourcesKey || key == "fleet" || l.facts[key] != nil
	isAddress := strings.Contains(value, "://") || strings.HasPrefix(value, "github:")
	switch {
	case !isSource || isAddress || filepath.IsAbs(value):
	case value == "-":
		return errors.New("a config file cannot name standard input")
	case strings.HasPrefix(value, "~/"):
		return errors.New("only a shell knows what ~ stands for; write the whole path")
	default:
		value = filepath.Join(folder, value)
	}
	if key == sourcesKey {
		l.Sources = append(l.Sources, value)
		return nil
	}
	return l.flags.Set(key, value)
}

// withFleetLast makes one last load of all fleet files, since the files of their clusters are searched for the loaded projects.
func withFleetLast(loads []*projectLoad) (ordered []*projectLoad) {
	last := &projectLoad{}
	for _, load := range loads {
		if len(load.Fleet) > 0 {
			last.Fleet = append(last.Fleet, load.Fleet...)
			last.KeepGoing, last.DryRun, last.Force, last.Strict = load.KeepGoing, load.DryRun, load.Force, load.Strict
			last.Migrate, last.timeout = load.Migrate, load.timeout
		}
		if !load.IsOnlyFleet() {
			load.Fleet = nil
			ordered = append(ordered, load)
		}
	}
	if len(last.Fleet) > 0 {
		ordered = append(ordered, last)
	}
	return ordered
}
