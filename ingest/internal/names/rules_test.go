package names

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

const wholeGateLists = `gate list 1.72: listed feature-gate VeryBigGongs
	gate page 1.70: removed feature-gate Bells
	1.70.0: removed feature-gate Bells
`

// ruleCases has, under each rule's name, sources and the events that they give. A ? after one is a later note.
var ruleCases = map[string][]struct{ sources, want string }{
	"a note says what happened in its release": {
		{"1.70.0: removed flag --gong", "v1.70.0 note: removed --gong"},
		{"1.70.0-alpha.1: removed flag --gong", "v1.70.0-alpha.1 pre-release note: removed --gong"},
		{"1.70.0: beta ? BigGongs", ""},
		{"1.70.0: beta ? BigGongs \n 1.69.0: names feature-gate BigGongs", "v1.70.0 note: beta BigGongs"},
		{"1.70.0: deprecated feature-gate bigGongs \n gate list 1.70: listed feature-gate BigGongs", "v1.70.0 note: deprecated BigGongs"},
	},
	"a flag that only one program is said to have is that program's": {
		{"1.70.0: added flag --gong program=kubelet \n 1.71.0: removed flag --gong", "v1.70.0 note: added --gong kubelet; v1.71.0 note: removed --gong kubelet"},
		{
			"1.70.0: added flag --gong program=kubelet \n 1.70.0: added flag --gong program=kubectl \n 1.71.0: removed flag --gong",
			"v1.70.0 note: added --gong kubectl; v1.70.0 note: added --gong kubelet; v1.71.0 note: removed --gong",
		},
	},
	"a final release corrects its pre-releases": {
		{"1.70.0-rc.1: removed flag --gong change=1 \n 1.70.0: deprecated flag --gong change=1", "v1.70.0 note: deprecated --gong"},
	},
	"a change that a final release still names has shipped": {
		{"1.70.0-rc.1: removed flag --gong change=1 \n 1.70.0: names flag --gong change=1", "v1.70.0 note: removed --gong"},
	},
	"a list says what happened in a minor": {
		{"wall chart 1.70: removed flag --gong program=kubelet", "v1.70.0 wall chart: removed --gong kubelet"},
		{`gate list 1.70: listed feature-gate BigGongs file=old
			gate list 1.70: beta feature-gate BigGongs file=old
			gate list 1.71: listed feature-gate BigGongs
			gate list 1.71: beta feature-gate BigGongs`, "v1.71.0 gate list: beta BigGongs"},
	},
	"a name that only notes have is the listed one that they must mean": {
		{"gate list 1.70: listed feature-gate VeryBigGongs \n 1.70.0: deprecated feature-gate VeryBiggGongs", "v1.70.0 note: deprecated VeryBigGongs"},
		{"gate list 1.70: listed feature-gate VeryBigGongsV1 \n 1.70.0: deprecated feature-gate VeryBigGongsV2", "v1.70.0 note: deprecated VeryBigGongsV2"},
		{"page 1.70: listed metric gong_controller_big_strikes_total \n 1.70.0: deprecated metric big_strikes_total", "v1.70.0 note: deprecated gong_controller_big_strikes_total"},
	},
	"a name that whole lists never had is a misnomer": {
		{"page 1.70: listed metric big_gongs_total \n 1.70.0: added metric gong_count_total", ""},
		{"page 1.70: listed metric big_gongs_total \n 1.70.0: deprecated metric gong_count_total", "v1.70.0 note: deprecated gong_count_total"},
		{"page 1.70: listed metric big_gongs_total \n 1.70.1: added metric gong_count_total", "v1.70.1 note: added gong_count_total"},
		{"page 1.70: listed metric big_gongs_total \n 1.69.0: added metric gong_count_total", "v1.69.0 note: added gong_count_total"},
		{"page 1.70: shown metric big_gongs_total \n 1.70.0: added metric gong_count_total", "v1.70.0 note: added gong_count_total"},
		{"page 1.70: listed metric big_gongs_total \n 1.70.0: added metric go_gongs_total", "v1.70.0 note: added go_gongs_total"},
		{"page 1.70: listed metric big_gongs_total \n 1.70.0: added metric gongs_total", "v1.70.0 note: added gongs_total"},
		{wholeGateLists + "1.71.0: added feature-gate Chimes", "v1.70.0 note: removed Bells"},
		{wholeGateLists + "1.72.0: added feature-gate Chimes", "v1.70.0 note: removed Bells; v1.72.0 note: added Chimes"},
		{wholeGateLists + "1.71.0: deprecated feature-gate Chimes", "v1.70.0 note: removed Bells; v1.71.0 note: deprecated Chimes"},
		{wholeGateLists + "1.71.0: added feature-gate Chimes program=kubeadm", "v1.70.0 note: removed Bells; v1.71.0 note: added Chimes kubeadm"},
		{
			"gate list 1.72: listed feature-gate BigGongs \n 1.70.0: removed feature-gate Bells \n 1.71.0: added feature-gate Chimes",
			"v1.70.0 note: removed Bells; v1.71.0 note: added Chimes",
		},
	},
	"what a whole list loses is removed": {
		{"page 1.70: listed metric gongs_total \n page 1.71: listed metric bells_total", "v1.71.0 page: removed gongs_total"},
		{"page 1.70: shown metric gongs_total \n page 1.71: shown metric bells_total", ""},
		{`page 1.70: listed metric gongs_total
			page 1.70: listed metric bells_total
			page 1.71: listed metric bells_total
			page 1.72: listed metric bells_total
			page 1.72: listed metric gongs_total`, ""},
		{`spec 1.70: listed field spec kind=Gong
			spec 1.70: listed field spec.ropes kind=Gong
			spec 1.70: listed field spec.ropes[].length kind=Gong
			spec 1.71: listed field spec kind=Gong`, "v1.71.0 spec: removed spec.ropes Gong"},
	},
	"a checked fact overrules every source": {
		{"profile 1.72: removed annotation gong.io/size \n page 1.71: removed annotation gong.io/size", "v1.72.0 built-in list: removed gong.io/size"},
		{"profile 1.72: kept metric gongs_total \n 1.72.0: removed metric gongs_total", ""},
	},
	"what the lists go on having was not removed": {
		{"1.70.0: removed metric gongs_total \n page 1.70: listed metric gongs_total \n page 1.71: listed metric gongs_total", ""},
		{"api list 1.70: removed api gongs/v1 kind=Gong \n spec 1.70: listed api gongs/v1 kind=Gong", ""},
	},
	"a stable gate is locked, unless a source says when": {
		{"gate page 1.70: stable feature-gate BigGongs", "v1.70.0 gate page: locked BigGongs true; v1.70.0 gate page: stable BigGongs"},
		{"gate page 1.70: stable feature-gate BigGongs \n 1.71.0: locked feature-gate BigGongs", "v1.70.0 gate page: stable BigGongs; v1.71.0 note: locked BigGongs true"},
	},
	"a list of a kind goes with the kind": {
		{"api list 1.70: removed api gongs/v1 kind=Gong \n api list 1.70: removed api gongs/v1 kind=GongList", "v1.70.0 api list: removed gongs/v1 Gong"},
	},
	"a kind goes no later than its whole version": {
		{
			"api list 1.68: deprecated api gongs/v1 kind=Gong \n api list 1.73: removed api gongs/v1 kind=Gong \n 1.70.0: removed api gongs/v1",
			"v1.68.0 api list: deprecated gongs/v1 Gong; v1.70.0 api list: removed gongs/v1 Gong; v1.70.0 note: removed gongs/v1",
		},
		{
			"api list 1.71: deprecated api gongs/v1 kind=Gong \n api list 1.73: removed api gongs/v1 kind=Gong \n 1.70.0: removed api gongs/v1",
			"v1.70.0 note: removed gongs/v1; v1.71.0 api list: deprecated gongs/v1 Gong; v1.73.0 api list: removed gongs/v1 Gong",
		},
	},
	"the list of gates overrules the notes": {
		{"gate list 1.72: listed feature-gate BigGongs \n 1.70.0: stable feature-gate BigGongs", ""},
		{"gate list 1.72: listed feature-gate BigGongs \n gate list 1.71: beta feature-gate BigGongs \n 1.70.0: removed feature-gate BigGongs", "v1.71.0 gate list: beta BigGongs"},
		{"gate list 1.72: listed feature-gate BigGongs \n 1.72.0: removed feature-gate BigGongs", "v1.72.0 note: removed BigGongs"},
		{"gate list 1.72: listed feature-gate BigGongs \n 1.70.1: default-off feature-gate BigGongs", "v1.70.1 note: default-off BigGongs"},
		{"gate list 1.72: listed feature-gate BigGongs \n 1.70.0: removed feature-gate BigGongs program=kubeadm", "v1.70.0 note: removed BigGongs kubeadm"},
	},
	"what several sources say of one minor is one event": {
		{"1.70.0: removed api gongs/v1 \n api list 1.70: removed api gongs/v1 use=gongs/v2", "v1.70.0 note: removed gongs/v1 gongs/v2"},
		{"1.70.0-rc.1: removed api gongs/v1 \n api list 1.70: removed api gongs/v1", "v1.70.0 api list: removed gongs/v1"},
	},
	"saying it again is no event": {
		{"1.70.0: removed flag --gong \n 1.71.0: removed flag --gong", "v1.70.0 note: removed --gong"},
		{"1.70.1: removed flag --gong \n 1.71.0: removed flag --gong", "v1.70.1 note: removed --gong; v1.71.0 note: removed --gong"},
		{
			"1.70.0: removed flag --gong \n 1.71.0: added flag --gong \n 1.71.1: removed flag --gong",
			"v1.70.0 note: removed --gong; v1.71.0 note: added --gong; v1.71.1 note: removed --gong",
		},
	},
	"a gate is locked to its last default": {
		{"1.70.0: default-off feature-gate BigGongs \n 1.71.0: locked feature-gate BigGongs", "v1.70.0 note: default-off BigGongs; v1.71.0 note: locked BigGongs false"},
	},
	"a note lends its SIGs to a list": {
		{`gate list 1.71: listed feature-gate BigGongs
			gate list 1.71: beta feature-gate BigGongs
			1.60.0: names ? BigGongs sig=node
			1.70.0: names ? BigGongs sig=network`, "v1.71.0 gate list: beta BigGongs network"},
	},
	"later notes cast doubt on a removal": {
		{`1.70.0: removed flag --gong program=kubelet
			1.71.0: names flag --gong program=kubelet
			1.72.0: names flag --gong program=kubelet
			1.72.0: names flag --gong program=kubectl`, "v1.70.0 note: removed --gong kubelet?"},
	},
}

func TestRules(t *testing.T) {
	for i, rule := range rules {
		t.Run(rule.name, func(t *testing.T) {
			isNeeded := false
			for _, tc := range ruleCases[rule.name] {
				if got := describe(Weigh(project(tc.sources)).Events); got != tc.want {
					t.Errorf("%s\n got: %s\nwant: %s", tc.sources, got, tc.want)
				}
				without := newWeighing(project(tc.sources))
				without.apply(slices.Delete(slices.Clone(rules), i, i+1))
				isNeeded = isNeeded || describe(without.events) != tc.want
			}
			if !isNeeded {
				t.Error("no case fails without this rule")
			}
		})
	}
}

func TestAWrongNameIsNotKnown(t *testing.T) {
	concluded := Weigh(project(wholeGateLists + "1.72.0: names feature-gate VeryBiggGongs \n 1.71.0: names feature-gate Chimes"))
	for spelling, want := range map[string]bool{"verybiggongs": true, "bells": true, "verybigggongs": false, "chimes": false} {
		if got := slices.ContainsFunc(concluded.Names, func(n Name) bool { return n.Spelling == spelling }); got != want {
			t.Errorf("%s is known: %v, want %v", spelling, got, want)
		}
	}
	if want := []Mention{{3, "feature-gate", "VeryBigGongs"}}; !slices.Equal(concluded.Mentions, want) {
		t.Errorf("mentions are %v, want %v", concluded.Mentions, want)
	}
}

func TestAMetricsWrongNameIsNotKnown(t *testing.T) {
	concluded := Weigh(project(`page 1.70: listed metric gong_controller_big_strikes_total
		1.70.0: names metric gong_controller_big_strike_total
		1.70.0: names metric big_strikes_total
		1.70.0: names metric gong_controller_loud_strikes
		1.70.0: names metric gong_controller_big_strikes_total_sum`))
	var known []string
	for _, n := range concluded.Names {
		if strings.HasPrefix(n.Spelling, "gong_") || strings.HasPrefix(n.Spelling, "big_") {
			known = append(known, joined(n.Spelling, n.ShortName))
		}
	}
	if want := []string{"gong_controller_big_strikes_total big_strikes_total", "gong_controller_big_strikes_total_sum"}; !slices.Equal(known, want) {
		t.Errorf("known are %q, want %q", known, want)
	}
	if want := []Mention{{2, "metric", "gong_controller_big_strikes_total"}, {1, "metric", "gong_controller_big_strikes_total"}}; !slices.Equal(concluded.Mentions, want) {
		t.Errorf("mentions are %v, want %v", concluded.Mentions, want)
	}
}

func TestTheOrderOfSourcesDoesNotMatter(t *testing.T) {
	for _, cases := range ruleCases {
		for _, tc := range cases {
			p := project(tc.sources)
			forwards := Weigh(p)
			slices.Reverse(p.Notes)
			slices.Reverse(p.Lists)
			if backwards := Weigh(p); !reflect.DeepEqual(forwards.Names, backwards.Names) || !reflect.DeepEqual(forwards.Events, backwards.Events) {
				t.Errorf("the order matters for %s", tc.sources)
			}
		}
	}
}
