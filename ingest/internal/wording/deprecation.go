package wording

import "regexp"

// clauseStart matches what stands before a verb that opens a note, a sentence or a list item.
const clauseStart = `(?:^|[.:;\]] |- |, and |\b(?:also|we|to) )`

var (
	saysDeprecated = regexp.MustCompile(`(?:` + clauseStart + `|\b(?:is|are|was|were|been|be|being|now|as|and|has|have|officially) (?:\w+ly |also )?)\x00(?:e|ing)` +
		`|\x00ed (?:in favou?r|and will|warning)|replace[sd]? the \x00ed|\x00ion (?:of|notice|warning for)|\s\x00es?\b`)
	saysRemoved = regexp.MustCompile(`(?:^|[.:;\]] |- |\b(?:also|we|has|have|pr|fully|completely|finally) )\x00(?:e[sd]?|ing|s|ped)? |\band \x00e[sd]? (?:support|the (?:following|deprecated|\S+ (?:flag|feature)))` +
		`|\b(?:been|were|was|now|will be|would be|to be|and) (?:\w+ly |now |also )?\x00p?ed\b` +
		`|\b(?:is|are|being) (?:\w+ly |also )?\x00p?ed(?:$|[.,:;]| (?:in|as|and|since|because|from (?:the )?(?:kube|api|v?\d))\b)|\x00al (?:of|in)\b`)
	saysWithdrawn = regexp.MustCompile(`no longer (?:be )?(?:served|serves?|supported|supports?|available|enabled by default|published|built|shipped)\b` +
		`|\b(?:now|been|switched|turned|reverted to|changed to|back to) (?:\w+ )?(?:off|disabled) by default|(?:^|: )disable[sd]? [^.]{1,80} by default`)
	opensWithFix = regexp.MustCompile(`^(?:[\w/. -]{1,40}: )?(?:fix|resolve|bugfix)`)
)

// deprecates reports whether the text says that something is deprecated,
// removed, no longer served or now off by default.
func deprecates(text string) bool {
	if says(text, "deprecat", saysDeprecated) {
		return true
	}
	removes := says(text, "remov", saysRemoved) || says(text, "drop", saysRemoved) ||
		containsAny(text, "no longer", " by default") && saysWithdrawn.MatchString(text)
	// What a fix sees removed is a pod or a finalizer, not a feature.
	return removes && !opensWithFix.MatchString(text)
}
