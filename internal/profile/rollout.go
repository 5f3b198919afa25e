package profile

import "github.com/changelogdb/changelogdb/schema"

// A Rollout says how the programs of a cluster are upgraded. Most projects have the zero Rollout.
type Rollout struct {
	ControlPlane []string // in the order of upgrading
	Installer    string   // the program that only some clusters are made with
	NodeAgent    string   // which is upgraded after the control plane

	// OtherInstallers holds the API groups in which a cluster is described to a program that takes Installer's place.
	OtherInstallers []string

	// A node's agent may be Skew minors behind the control plane, and one fewer if it is older than SkewSince.
	Skew      int
	SkewSince string
}

// SkewOf returns how many minors an agent of this release may be behind the control plane.
func (r Rollout) SkewOf(release string) int {
	agent, _ := schema.ParseVersion(release) // the zero Version is older than any
	if since, _ := schema.ParseVersion(r.SkewSince); agent.Compare(since) < 0 {
		return r.Skew - 1
	}
	return r.Skew
}
