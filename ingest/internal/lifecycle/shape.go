package lifecycle

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A shape is how a word is spelled, which is the first hint of what it names.
type shape uint8

const (
	plain         shape = iota
	dashes              // --gong-size, --gong.max-size
	hyphenated          // gong-size or gong.max-size, which may be a flag or English
	bareName            // gong, where its quotes or its noun make it a name
	snakeCase           // gong_strikes_total
	upperCamel          // BigGongs, KMSv2
	lowerCamel          // gongSize
	fieldPath           // .spec.gongSize
	groupVersion        // gongs.k8s.io/v1beta1, batch/v2alpha1.Gong
	bareVersion         // v1beta1
	releaseNumber       // 1.72, v1.72.0
)

var (
	flagPattern         = lazyregexp.New(`^--[a-z][a-zA-Z0-9]*(?:[-_][a-zA-Z0-9]+|\.[a-z0-9]+)*$`)
	oneDashFlagPattern  = lazyregexp.New(`^-[a-z]{2,}(?:[-._][a-z][a-z0-9]*)+\.?$`)
	dottedPattern       = lazyregexp.New(`^[a-z][a-z0-9]+(?:[-.][a-z][a-z0-9]*)+$`)
	groupVersionPattern = lazyregexp.New(`^((?i:[a-z][a-z0-9.-]*)/v\d+(?:(?:alpha|beta)\d+)?)(?:[./]([A-Z]\w+))?$`)
	bareVersionPattern  = lazyregexp.New(`^v\d+(?:alpha|beta)\d+$`)
	releasePattern      = lazyregexp.New(`^v?(\d+)\.(\d+)(?:\.\w+)?$`)
)

// hostAndFileEndings tell gongs.k8s.io and gong.yaml from gong.size.
var hostAndFileEndings = strings.Fields(`io com org net dev conf env exe go json md sh yaml yml`)

// flagSpelling returns a word that opens with a dash as events name it. Go's programs
// take -gong.size for --gong.size, and Kubernetes' take --gong_size for --gong-size.
func flagSpelling(text string) string {
	if oneDashFlagPattern.MatchString(text) {
		text = "-" + text
	}
	return strings.ReplaceAll(text, "_", "-")
}

// shapeOf runs on every word of every note, so it counts letters before it tries a pattern.
func shapeOf(text string) shape {
	var upper, lower, digits, hyphens, underscores, dots, others int
	for i := range len(text) {
		switch c := text[i]; {
		case isLower(c):
			lower++
		case isUpper(c):
			upper++
		case isDigit(c):
			digits++
		case c == '-':
			hyphens++
		case c == '_':
			underscores++
		case c == '.':
			dots++
		default:
			others++
		}
	}
	marks := hyphens + underscores + dots + others
	first := text[0]

	switch {
	case first == '-':
		return shapeIf(flagPattern.MatchString(text), dashes)
	case others > 0:
		return shapeIf(strings.Contains(text, "/v") && groupVersionPattern.MatchString(text), groupVersion)
	case dots > 0 && digits > 1 && lower <= 2:
		return shapeIf(releasePattern.MatchString(text), releaseNumber)
	case dots > 0 && upper == 0:
		return shapeIf(dottedPattern.MatchString(text) && !slices.Contains(hostAndFileEndings, lastKey(text)), hyphenated)
	case dots > 0:
		last := lastKey(text)
		return shapeIf(marks == dots && last != "" && isCamel(shapeOf(last)), fieldPath)
	case underscores > 0:
		return shapeIf(marks == underscores && upper == 0 && isLower(first) && !strings.HasSuffix(text, "_"), snakeCase)
	case hyphens > 0:
		return shapeIf(upper == 0 && isLower(first) && !strings.HasSuffix(text, "-"), hyphenated)
	case isUpper(first):
		// Not an acronym, its plural, or a capitalized word.
		isAcronyms := lower == 1 && strings.HasSuffix(text, "s")
		return shapeIf(upper > 1 && lower > 0 && len(text) > 4 && !isAcronyms, upperCamel)
	case upper > 0:
		return shapeIf(isLower(first) && lower > 2, lowerCamel) // not gRPC
	}
	return shapeIf(first == 'v' && digits > 0 && bareVersionPattern.MatchString(text), bareVersion)
}

func shapeIf(matches bool, s shape) shape {
	if matches {
		return s
	}
	return plain
}

func isCamel(s shape) bool { return s == upperCamel || s == lowerCamel }

// lastKey returns gongSize for .spec.gongSize.
func lastKey(path string) string {
	return path[strings.LastIndexByte(path, '.')+1:]
}

// isCapitalized reports whether text is spelled as Gong is.
func isCapitalized(text string) bool {
	return len(text) > 2 && isUpper(text[0]) && isLower(text[1]) && !strings.ContainsAny(text, "-_./")
}

// cutKind splits batch/v2alpha1.Gong. The group is in lower case, though it opens a sentence.
func cutKind(text string) (api, kind string) {
	m := groupVersionPattern.FindStringSubmatch(text)
	return strings.ToLower(m[1]), m[2]
}

func isLetterOrDigit(c byte) bool { return isLower(c) || isUpper(c) || isDigit(c) }

func isLower(c byte) bool { return 'a' <= c && c <= 'z' }

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
