package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/loadconfig"
)

// sourcesKey holds, in a config file, what the command line gives as arguments.
const sourcesKey = "sources"

// forAllProjects names the flags that can stand beside --config. A project's own value wins.
var forAllProjects = []string{"github-api", "keep-going", "dry-run", "force", "strict", "migrate", "timeout"}

// readConfig returns the loads that a config file asks for, or a usage error with its line.
func readConfig(path string, commandLine *pflag.FlagSet) ([]projectLoad, error) {
	keys := map[string]loadconfig.Key{sourcesKey: {IsList: true}}
	var misplaced error
	projectFlags().VisitAll(func(f *pflag.Flag) {
		_, isList := f.Value.(pflag.SliceValue)
		keys[f.Name] = loadconfig.Key{IsList: isList, IsBool: f.Value.Type() == "bool"}
		isForAll := f.Name == "upstream" || f.Name == "fleet" || slices.Contains(forAllProjects, f.Name)
		if commandLine.Changed(f.Name) && !isForAll {
			misplaced = usagef("--%s is for one project, so with --config it goes in the file", f.Name)
		}
	})
	if misplaced != nil {
		return nil, misplaced
	}

	file, err := os.Open(path)
	if err != nil {
		return nil, usagef("--config: %v", err)
	}
	defer file.Close()
	projects, err := loadconfig.Read(file, keys)
	if err != nil {
		return nil, inConfig(path, err)
	}
	var loads []projectLoad
	for _, project := range projects {
		load, err := configuredLoad(project, filepath.Dir(path), commandLine)
		if err != nil {
			return nil, inConfig(path, err)
		}
		loads = append(loads, load)
	}
	if commandLine.Changed("fleet") {
		var typed loadconfig.Project
		for _, fleet := range commandLine.Lookup("fleet").Value.(pflag.SliceValue).GetSlice() {
			typed.Settings = append(typed.Settings, loadconfig.Setting{Key: "fleet", Value: fleet})
		}
		load, err := configuredLoad(typed, ".", commandLine)
		if err != nil {
			return nil, usagef("--fleet: %v", err)
		}
		loads = append(loads, load)
	}
	return withFleetLast(loads), nil
}

// withFleetLast makes one last load of all fleet files, since the files of their clusters are searched for the loaded projects.
func withFleetLast(loads []projectLoad) (ordered []projectLoad) {
	var last projectLoad
	for _, load := range loads {
		if len(load.Fleet) > 0 {
			last.Options = ingest.Options{
				Fleet: append(last.Fleet, load.Fleet...), KeepGoing: load.KeepGoing, DryRun: load.DryRun, Force: load.Force, Strict: load.Strict, Migrate: load.Migrate,
			}
			last.timeout = load.timeout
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

func inConfig(path string, err error) error {
	if fault, ok := errors.AsType[*loadconfig.Error](err); ok {
		return usagef("%s:%d: %s", path, fault.Line, fault.Message)
	}
	return usagef("%s: %v", path, err)
}

// configuredLoad sets a project's values as flags, so that they mean and are checked the same.
func configuredLoad(project loadconfig.Project, folder string, commandLine *pflag.FlagSet) (projectLoad, error) {
	flags := projectFlags()
	for _, name := range forAllProjects {
		if err := flags.Set(name, commandLine.Lookup(name).Value.String()); err != nil {
			return projectLoad{}, err
		}
	}
	var sources []string
	for _, setting := range project.Settings {
		value, err := configuredValue(setting, folder)
		if err == nil && setting.Key == sourcesKey {
			sources = append(sources, value)
		} else if err == nil {
			err = flags.Set(setting.Key, value)
		}
		if err != nil {
			return projectLoad{}, &loadconfig.Error{Line: setting.Line, Message: err.Error()}
		}
	}

	load, err := newProjectLoad(flags, sources)
	if err != nil {
		return load, &loadconfig.Error{Line: lineAtFault(project, err), Message: err.Error()}
	}
	// No file may undo this: whoever types it expects that nothing is written.
	load.DryRun = load.DryRun || commandLine.Lookup("dry-run").Value.String() == "true"
	if commandLine.Changed("upstream") { // it stands in for every project's addresses, and not only Kubernetes'
		load.Mirror = commandLine.Lookup("upstream").Value.String()
		if load.Upstream != "" {
			load.Upstream = load.Mirror
		}
	}
	return load, nil
}

// configuredValue makes a relative path start at the config file's folder.
func configuredValue(setting loadconfig.Setting, folder string) (string, error) {
	isKind := func(kind ingest.SourceKind) bool { return kind.Name == setting.Key }
	isSource := setting.Key == sourcesKey || setting.Key == "fleet" || slices.ContainsFunc(ingest.SourceKinds(), isKind)
	isAddress := strings.Contains(setting.Value, "://") || strings.HasPrefix(setting.Value, "github:")
	switch {
	case !isSource || isAddress || filepath.IsAbs(setting.Value):
		return setting.Value, nil
	case setting.Value == "-":
		return "", errors.New("a config file cannot name standard input")
	case strings.HasPrefix(setting.Value, "~/"):
		return "", errors.New("only a shell knows what ~ stands for; write the whole path")
	}
	return filepath.Join(folder, setting.Value), nil
}

// lineAtFault returns the line of the key that an error is about, or else the project's first.
func lineAtFault(project loadconfig.Project, err error) int {
	wrong, _ := errors.AsType[wrongFlag](err)
	for _, setting := range project.Settings {
		if setting.Key == wrong.name {
			return setting.Line
		}
	}
	return project.Line
}
