package queries

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

func isRelease(p Param) bool { return p.Type == "release" || p.Type == "upper-release" }

func isMinor(version string) bool { return strings.Count(version, ".") == 1 }

// withSuffix matches what a vendor may make of a version, such as v1.28.3-1ubuntu1~22.04.
var withSuffix = lazyregexp.New(`^v?(\d+\.\d+\.\d+)([-+][\w.+~-]{1,100})$`)

// parseVersion spells a release as the loader does. It returns "1.28" for a bare minor.
// A suffix stays, since only what is loaded can tell a vendor's from the project's own.
func parseVersion(s string) (string, error) {
	if minor, err := parseMinor(s); err == nil {
		return minor, nil
	}
	version, err := schema.ParseVersion(s)
	if err == nil {
		return version.String(), nil
	}
	if match := withSuffix.FindStringSubmatch(strings.ToLower(s)); match != nil {
		return "v" + match[1] + match[2], nil
	}
	return "", err
}

// bareMinor matches "1.28", "v1.28" and "1.28.x".
var bareMinor = lazyregexp.New(`^(?i)(v?\d+\.\d+)(?:\.x)?$`)

func parseMinor(s string) (string, error) {
	if match := bareMinor.FindStringSubmatch(s); match != nil {
		if first, err := schema.ParseVersion(match[1] + ".0"); err == nil {
			return string(first.Minor()), nil
		}
	}
	return "", fmt.Errorf("%q is not a minor such as 1.28", s)
}

type foundRelease struct {
	Version  string
	FoundBy  string // empty if it is not loaded
	IsYanked bool
}

// resolveRelease returns the release that a value stands for, by the function that
// SQL users have too. Only the type "version" may name one that is not loaded.
func (s *statement) resolveRelease(ctx context.Context, tx pgx.Tx, p Param, value string) (string, error) {
	if p.Type == "version" && isMinor(value) {
		return value, nil
	}
	side := "from"
	if p.Type == "upper-release" {
		side = "to"
	}
	rows, _ := tx.Query(ctx, embedded("names/find-release.sql"), pgx.NamedArgs{"project": s.project, "release": value, "side": side})
	found, err := pgx.CollectExactlyOneRow(rows, pgx.RowToStructByName[foundRelease])
	if err != nil {
		return "", err
	}

	if isLoaded := found.FoundBy != ""; !isLoaded && isRelease(p) {
		if !isMinor(value) || side == "from" {
			value = found.Version
		}
		return "", s.releaseNotLoaded(ctx, tx, p, value)
	}
	switch {
	case found.FoundBy == "alias":
		s.remark("%s is loaded under its other name, %s.", value, found.Version)
	case found.Version != value && !isMinor(value):
		s.remark("Using the upstream release %s for %s. What its vendor patched or changed is not known here.", found.Version, value)
	}
	if found.IsYanked {
		s.remark("%s was yanked: it was shipped and then withdrawn, so choose another release.", found.Version)
	}
	if found.FoundBy == "minor" && side == "to" {
		err = s.remarkOnNewer(ctx, tx, value, found.Version)
	}
	return found.Version, err
}

// releaseNotLoaded says if the release is out. If that is not known, it names the projects
// that have one of that name, since it is the project that people forget.
func (s *statement) releaseNotLoaded(ctx context.Context, tx pgx.Tx, p Param, release string) error {
	loaded, err := p.Choices(ctx, tx, s.project)
	if err != nil {
		return err
	}
	var isOut bool
	if err := tx.QueryRow(ctx, embedded("names/is-out.sql"), pgx.NamedArgs{"project": s.project, "release": release}).Scan(&isOut); err != nil {
		return err
	}
	rows, _ := tx.Query(ctx, embedded("names/projects-with-release.sql"), pgx.NamedArgs{"release": release})
	others, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return err
	}
	err = s.notLoaded(p, release, loaded)
	switch wrong, _ := errors.AsType[*ParamError](err); {
	case isOut:
		wrong.Problem = fmt.Sprintf("%s of %s is out, but its notes are not loaded", release, s.project)
	case len(others) > 0:
		wrong.Problem += " (it is for the project " + strings.Join(others, ", and for ") + ")"
	}
	return err
}

// remarkOnNewer says when the newest loaded release of a minor is not its newest, which the user meant.
func (s *statement) remarkOnNewer(ctx context.Context, tx pgx.Tx, minor, newestLoaded string) error {
	var gap, message string
	rows, _ := tx.Query(ctx, embedded("gaps/patches.sql"), pgx.NamedArgs{"project": s.project, "release": newestLoaded}) // the rows report the error
	_, err := pgx.ForEachRow(rows, []any{&gap, &message}, func() error {
		s.say(Gap{Name: gap, Message: fmt.Sprintf("%s means %s here, its newest loaded release. %s", minor, newestLoaded, message)})
		return nil
	})
	return err
}
