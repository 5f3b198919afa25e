package web

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// spellings holds the words of our names that are not written in lower case.
var spellings = map[string]string{
	"api": "API", "apis": "APIs", "cve": "CVE", "cves": "CVEs", "go": "Go", "id": "ID", "kep": "KEP", "keps": "KEPs",
	"pr": "PR", "prs": "PRs", "sig": "SIG", "sigs": "SIGs", "url": "URL", "urls": "URLs", "prerelease": "pre-release",
}

// inWords turns the name of a column, a parameter or a kind into a heading: "Fixed in" for fixed_in.
func inWords(name string) string {
	words := strings.FieldsFunc(strings.TrimPrefix(name, "is_"), func(r rune) bool { return r == '_' || r == '-' || r == ' ' })
	if len(words) == 0 {
		return name
	}
	for i, word := range words {
		if spelled, ok := spellings[word]; ok {
			words[i] = spelled
		}
	}
	return capitalize(strings.Join(words, " "))
}

func capitalize(s string) string {
	if s == "" {
		return s
	}
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}

// A tone says how much a value should stand out. It is a class in style.css.
type tone string

const (
	danger  tone = "danger"
	caution tone = "caution"
	good    tone = "good"
	info    tone = "info"
	quiet   tone = "quiet"
)

// tones colours the words that questions answer with. Any other word is quiet.
var tones = map[string]tone{
	"action required": danger, "breaks": danger, "removed": danger, "critical": danger, "high": danger, "cve": danger,
	"end-of-life": danger, "failed": danger, "refused": danger, "deleted": danger, "yanked": danger, "no more fixes": danger, "security": danger,

	"deprecates or removes": caution, "deprecation": caution, "deprecated": caution, "renamed": caution, "review": caution,
	"medium": caution, "regression": caution, "confirmed": caution, "known-issue": caution, "maintenance": caution,
	"no fix in this minor": caution, "no fix yet": caution, "default-off": caution, "notice": caution, "not listed": caution, "weak": caution, "partial": caution, "pre-release only": caution,

	"fixed in a later patch": info, "patchable": info, "api-change": info, "beta": info, "default-on": info, "locked": info,

	"supported": good, "cleared": good, "stable": good, "feature": good, "ok": good, "listed": good, "already fixed": good,
}

func toneOf(word string) tone {
	if t, ok := tones[strings.ToLower(word)]; ok {
		return t
	}
	return quiet
}

// count returns "1 row" or "1,412 rows".
func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return thousands(n) + " " + many
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return thousands(n/1000) + "," + strconv.Itoa(1000 + n%1000)[1:]
}

// ago says roughly how old something is.
func ago(age time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case age < time.Minute:
		return "just now"
	case age < time.Hour:
		return count(int(age/time.Minute), "minute", "minutes") + " ago"
	case age < 2*day:
		return count(int(age/time.Hour), "hour", "hours") + " ago"
	}
	return count(int(age/day), "day", "days") + " ago"
}
