package guard

import "slices"

// A takeover is a changelog giving a release whose stored copy came from another source.
// The zero takeover is none.
type takeover struct {
	from       string // the name of that source
	isRightful bool   // so it is no sign of a file being cut off if the release shrinks
	isNews     bool   // the user should hear of it
}

func (g *Guard) takeover(c Changelog, version string) takeover {
	owner := g.known.Owner(version)
	if owner.ID == 0 || owner.ID == c.SourceID {
		return takeover{}
	}
	storedDigest := owner.Digests[slices.Index(owner.Owned, version)]
	saysTheSame := slices.ContainsFunc(c.headings, func(h heading) bool { return h.version == version && h.digest == storedDigest })

	// A draft is a file whose release comes from --release, and not from a heading.
	isDraft, ownerIsDraft := c.Release == version, owner.Release == version
	takesItBack := !isDraft && slices.Contains(g.known.Stored(c.Input).Held, version)
	replacesADraft := !isDraft && ownerIsDraft
	return takeover{from: owner.Name, isRightful: takesItBack || replacesADraft, isNews: !saysTheSame && !takesItBack}
}
