package wording

// traits are what a note may be beyond its kind. A new one needs only a row here:
// it is stored in entries.traits, by its name.
var traits = []struct {
	name   string
	saidBy func(text string) bool
}{
	{"changes-default", changesDefault},
	{"for-developers", forDevelopers.match},
	{"about-configuration", aboutConfiguration.match},
	{"offers-way-back", offersWayBack.match},
	{"says-alpha", saysAlpha.match},
	{"turns-off", turnsOff.match},
}

// Traits returns the names of the traits that a note's text shows.
func Traits(text string) []string {
	text = normalized(text)
	var names []string
	for _, trait := range traits {
		if trait.saidBy(text) {
			names = append(names, trait.name)
		}
	}
	return names
}
