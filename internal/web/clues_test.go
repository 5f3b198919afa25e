package web

import (
	"fmt"
	"testing"
)

func TestReadClues(t *testing.T) {
	for text, want := range map[string]string{
		"unknown flag: --steep-time":                         "[] [] [] [--steep-time] [] true",
		`no matches for kind "Teapot" in version "tea/v1"`:   "[] [] [] [tea/v1] [Teapot] true",
		"BlueRoutes=true,DNSColors=false":                    "[] [] [] [BlueRoutes DNSColors] [] true",
		"rate(teapots_brewed_total[5m])":                     "[] [] [] [teapots_brewed_total] [] true",
		"v1.70.5-eks-ce1d5eb":                                "[] [] [v1.70.5-eks-ce1d5eb] [] [] false",
		"1.70.x":                                             "[] [] [1.70.x] [] [] false",
		"built with go1.22.5, at 10.0.0.1:6443, on v1.70.2.": "[] [] [v1.70.2] [] [] true",
		"PR 900413":                             "[] [900413] [] [] [] false",
		"900413":                                "[] [900413] [] [] [] false",
		"port 10250, see #12 and #12":           "[] [12] [] [] [] true",
		"https://example.org/a/b/pull/12/files": "[] [https://example.org/a/b/pull/12] [] [] [] false",
		"is cve-2099-1111 ghsa-2222-3333-4444 in 1.71": "[cve-2099-1111 ghsa-2222-3333-4444] [] [1.71] [] [] true",
	} {
		c := readClues(text)
		if got := fmt.Sprint(c.advisories, c.prs, c.versions, c.words, c.kinds, c.hasMore); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
