package main

import (
	"errors"
	"fmt"

	"github.com/changelogdb/changelogdb/ingest"
)

// The exit codes, besides 0.
const (
	exitFailed  = 1
	exitUsage   = 2
	exitRefused = 3
	exitRows    = 4
	exitPartial = 5
	exitGap     = 6
)

// An exitError names its own exit code.
type exitError struct {
	code    int
	message string
	flag    string // the one at fault, if it is known, so that a config file can show its line
}

func (e exitError) Error() string { return e.message }

func exitf(code int, format string, args ...any) error {
	return exitError{code: code, message: fmt.Sprintf(format, args...)}
}

func usageError(message string) error { return exitf(exitUsage, "%s", message) }

func usagef(format string, args ...any) error { return exitf(exitUsage, format, args...) }

func wrongFlag(name, format string, args ...any) error {
	return exitError{exitUsage, fmt.Sprintf(format, args...), name}
}

func exitCodeOf(err error) int {
	var exit exitError
	switch {
	case err == nil:
		return 0
	case errors.As(err, &exit):
		return exit.code
	case errors.Is(err, ingest.ErrNotLoaded):
		return exitUsage
	case errors.As(err, new(*ingest.RefusedError)):
		return exitRefused
	case errors.As(err, new(*ingest.PartialError)):
		return exitPartial
	}
	return exitFailed
}
