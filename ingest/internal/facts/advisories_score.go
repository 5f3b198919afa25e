package facts

import (
	"strings"

	cvss2 "github.com/pandatix/go-cvss/20"
	cvss30 "github.com/pandatix/go-cvss/30"
	cvss31 "github.com/pandatix/go-cvss/31"
	cvss4 "github.com/pandatix/go-cvss/40"
)

type osvSeverity struct{ Type, Score string }

// rate gives a record the highest score of its vectors, and that score's rating if it has none.
func (a *advisoryFact) rate(severities []osvSeverity) {
	for _, s := range severities {
		score, ok := scoreOf(s.Score)
		switch {
		case ok && (a.Score == nil || score > *a.Score):
			a.Score, a.Vector = &score, s.Score
		case a.Score == nil && strings.HasPrefix(s.Score, "CVSS:"):
			a.Vector = s.Score
		}
	}
	if a.Rating == "" && a.Score != nil {
		word, _ := cvss31.Rating(*a.Score) // every score has one
		a.Rating = ratings[word]
	}
}

// scoreOf returns the score of a vector in any version of CVSS.
func scoreOf(vector string) (score float64, ok bool) {
	if v, err := cvss4.ParseVector(vector); err == nil {
		return v.Score(), true
	}
	if v, err := cvss31.ParseVector(vector); err == nil {
		return v.BaseScore(), true
	}
	if v, err := cvss30.ParseVector(vector); err == nil {
		return v.BaseScore(), true
	}
	if v, err := cvss2.ParseVector(vector); err == nil {
		return v.BaseScore(), true
	}
	return 0, false
}
