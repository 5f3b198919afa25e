package fetch

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/github"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/schema"
)

// githubScheme starts a source that is the releases of a repository: github:OWNER/NAME.
const githubScheme = "github:"

func repositoryOf(arg string) (string, error) {
	repository, err := schema.ParseProject(strings.TrimPrefix(arg, githubScheme))
	if err != nil {
		return "", source.Refusal("a github: source is written github:OWNER/NAME")
	}
	return repository, nil
}

// ImpliedProject returns the repository that the github: sources name, or "" if there are none.
func ImpliedProject(sources []string) (project string, err error) {
	for _, arg := range sources {
		if !strings.HasPrefix(arg, githubScheme) {
			continue
		}
		repository, err := repositoryOf(arg)
		if err != nil {
			return "", err
		}
		if project != "" && project != repository {
			return "", source.Refusal(fmt.Sprintf(
				"%s and %s are two projects, and a load takes one; list them in a file for --config, or name one with --project", project, repository))
		}
		project = repository
	}
	return project, nil
}

func (req Request) githubInput(arg string) (*source.Input, error) {
	repository, err := repositoryOf(arg)
	if err != nil {
		return nil, err
	}
	address := github.ReleasesURL(cmp.Or(req.GitHubAPI, github.PublicAPI), repository)
	open := source.FromURL
	if req.Mirror != "" && req.GitHubAPI == "" {
		open = source.Mirror(req.Mirror).Input
	}
	in, err := open(address)
	if err != nil {
		return nil, err
	}
	in.Name, in.IsNamed, in.Repository = githubScheme+repository, true, repository
	return in, nil
}

// fetchReleases is source.Client.Fetch for a github: source, whose pages make one body.
func (f Fetcher) fetchReleases(ctx context.Context, in *source.Input, etag string, sha256 []byte) error {
	listing, err := github.Fetch(ctx, f.Client, in.URL(), etag)
	if err != nil {
		return fmt.Errorf("fetch %s: %w", in.Location, err)
	}
	in.ETag, in.IsCapped = listing.Tag, listing.Capped
	in.Warnings = append(in.Warnings, listing.Warnings...)
	if listing.Unchanged {
		in.SHA256 = sha256
		return nil
	}
	if listing.Capped {
		in.Warnings = append(in.Warnings, "GitHub lists only the newest releases of this repository; older ones stay if they are stored, and are otherwise missing")
	}
	return in.SetBytes(listing.Reply)
}
