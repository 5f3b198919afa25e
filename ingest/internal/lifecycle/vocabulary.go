package lifecycle

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// A role is what a word does in a sentence.
type role uint8

const (
	unlisted    role = iota // a name, or a word that we do not know
	determiner              // the
	modifier                // says nothing of which name is meant: "unused", "alpha", a component
	noun                    // says what type the names beside it are
	conjunction             // joins names, or clauses
	auxiliary               // is, will
	verb                    // one that a rule may match, or one that we know does not belong to a name
	preposition
	relative  // which
	condition // opens a clause that states no fact: "if the flag is removed"
	boundary  // opens a clause that may state one
)

type meaning struct {
	role      role
	noun      Type   // for a word whose role is noun
	component string // the component that it names
}

// A Type says what a name is the name of.
type Type = string

// The types.
const (
	Unknown         Type = "" // the note does not say, as in "Promoted BigGongs to beta"; another may
	FeatureGate     Type = schema.TypeFeatureGate
	Flag            Type = schema.TypeFlag
	Metric          Type = schema.TypeMetric
	API             Type = schema.TypeAPI
	AdmissionPlugin Type = schema.TypeAdmissionPlugin
	Field           Type = schema.TypeField // a key of a configuration file
	Value           Type = schema.TypeValue // a value of such a key, a scheduler plugin included

	// Only a noun has one of these.
	other  Type = "other"  // a label, a function or anything else that we do not follow
	option Type = "option" // a flag if it has dashes, else a field
	plugin Type = "plugin" // a value of the scheduler's configuration, if the scheduler is meant
)

// vocabulary gives the meaning of each word that the grammar knows, in lower case.
var vocabulary = newVocabulary(map[meaning]string{
	{role: determiner}: "the a an this these those its their all both some several",
	{role: modifier}: `following alpha beta ga gaed ed stable generally general available unused obsolete legacy old new experimental insecure
		previously already long long-deprecated formerly unsupported no-op non-functional redundant withdrawn accepted corresponding associated related original
		cli command-line commandline config configuration componentconfig component file specific core k8s kubernetes prometheus summary
		mode control-plane two three four entirely completely now also finally fully officially respectively`,

	{role: noun, noun: FeatureGate}: "feature-gate feature-gates featuregate featuregates feature-flag feature-flags featureflag gate gates --feature-gate --feature-gates-flags",
	{role: noun, noun: Unknown}:     "feature features",
	{role: noun, noun: Flag}: `flag flags argument arguments
		command-line-option command-line-options command-line-parameter command-line-parameters cli-option cli-options cli-parameter cli-parameters`,
	{role: noun, noun: option}:          "option options parameter parameters setting settings",
	{role: noun, noun: Metric}:          "metric metrics counter counters histogram histograms gauge gauges series",
	{role: noun, noun: API}:             "api apis version versions group groups resource resources object objects kind kinds type types definitions",
	{role: noun, noun: AdmissionPlugin}: "admission-plugin admission-plugins admission-controller admission-controllers",
	{role: noun, noun: plugin}:          "plugin plugins",
	{role: noun, noun: Field}:           "field fields",
	{role: noun, noun: Value}:           "value values",
	{role: noun, noun: other}: `label labels annotation annotations event events function functions method methods interface struct package variable variables
		condition conditions test tests warning warnings message messages log logs controller controllers sysctl callback enum endpoint endpoints
		rule rules behavior behaviour usage use-case default check validation requirement reference references predicate predicates`,

	{role: conjunction}: ", and or",
	{role: auxiliary}:   "is are was were has have had been be being got will would can cannot may might must should could shall does do did remains no not",
	{role: verb}: `remove removes removed removing drop drops dropped delete deletes deleted deprecate deprecates deprecated deprecating un-deprecated undeprecated
		removal deprecation retire retires retired superseded revoke revoked rename renames renamed replace replaces replaced becomes -> add adds added introduce introduces introduced restore restored
		promote promotes promoted promoting graduate graduates graduated graduating move moves moved moving upgraded
		enable enables enabled enabling re-enable re-enabled disable disables disabled disabling
		lock locks locked mark marks marked flip flipped turn turned switch switched
		set sets revert reverts reverted start started stopped scheduled planned defaults
		use uses used please migrate make makes made fix fixes fixed allow allows allowed update updates updated change changes changed see`,
	{role: preposition}: `of for from in on to with without by at as via about under into over through during per than like except including instead
		before after since using within between against`,
	{role: relative}:  "that which who whose",
	{role: condition}: "if when whenever where once until unless whether",
	{role: boundary}:  "; : ( ) but so because however therefore thus then while although though means",
})

func newVocabulary(lists map[meaning]string) map[string]meaning {
	all := map[string]meaning{}
	for m, list := range lists {
		for w := range strings.FieldsSeq(list) {
			all[w] = m
		}
	}
	for _, name := range neighbours {
		all[name] = meaning{role: modifier, component: name}
	}
	for _, program := range profile.Kubernetes.Programs {
		for _, w := range append([]string{program.Name}, program.Aliases...) {
			all[w] = meaning{role: modifier, component: program.Name}
		}
	}
	return all
}

// lookUp returns the meaning of a word in lower case, given the word before it, or the zero meaning.
func lookUp(before *word, lower string) meaning {
	m := vocabulary[lower]
	if m.component != "" && slices.Contains(qualifiers, before.lower) {
		return meaning{}
	}
	return m
}
