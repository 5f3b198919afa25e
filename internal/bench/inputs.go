//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

var (
	version  = regexp.MustCompile(`\bv1(\.\d+\.\d+)`)
	prNumber = regexp.MustCompile(`(\[#|\(#|/pull/)(\d+)`)
)

// writeTenfold writes ten copies of the files, each with its own major version and PR numbers.
func writeTenfold(dir string, files []string) error {
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		for n := 1; n <= 10; n++ {
			renumbered := version.ReplaceAll(text, fmt.Appendf(nil, "v%d${1}", n))
			renumbered = prNumber.ReplaceAllFunc(renumbered, func(match []byte) []byte {
				m := prNumber.FindSubmatch(match)
				return fmt.Appendf(nil, "%s%d%07s", m[1], n, m[2])
			})
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("%d-%s", n, filepath.Base(file))), renumbered, 0o600); err != nil {
				return err
			}
		}
	}
	return nil
}

// writeOverlay copies the files, taking each from older if it is there.
func writeOverlay(dir string, files []string, older string) error {
	if err := os.Mkdir(dir, 0o700); err != nil || older == "" {
		return err
	}
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(older, filepath.Base(file)))
		if os.IsNotExist(err) {
			text, err = os.ReadFile(file)
		}
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, filepath.Base(file)), text, 0o600); err != nil {
			return err
		}
	}
	return nil
}
