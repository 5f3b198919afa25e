package source

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/pace"
)

const (
	maxTries = 4
	maxWait  = 3 * time.Minute // between all the tries of one request

	// The first wait where the server names none. Each later one is twice as long.
	waitAfterFault     = 500 * time.Millisecond
	waitAfterRateLimit = time.Minute // as GitHub's documentation asks
)

// retry tries a request until it succeeds, fails for good, or would wait too long.
func (c *Client) retry(ctx context.Context, req Request, token string) (*Reply, error) {
	ofHost, _ := c.gates.LoadOrStore(gateKey{req.Input.url.Host, req.Input.IsOptional()}, new(gate))
	gate := ofHost.(*gate)
	patience := maxWait
	for tries := 1; ; tries++ {
		if err := gate.pass(ctx); err != nil {
			return nil, err
		}
		reply, err := c.try(ctx, req, token)
		if err == nil || ctx.Err() != nil || !mayPass(err) {
			return reply, err
		}

		wait, asked := waitAfter(err, tries)
		isTooLong := wait > patience || !leavesTimeToLoad(ctx, wait)
		isLastTry := isTooLong || tries == maxTries
		if asked && isLastTry {
			gate.turnedAway(err)
		}
		if asked && isTooLong {
			return nil, fmt.Errorf("%w: the server wants a wait of %v, which is too long for this run; load again later", err, wait.Round(time.Second))
		}
		if isLastTry {
			return nil, err
		}
		patience -= wait
		if asked {
			gate.holdFor(pace.Scale(ctx, wait))
		} else if err := pace.Sleep(ctx, pace.Scale(ctx, wait)); err != nil {
			return nil, err
		}
	}
}

// mayPass reports whether another try may go better.
func mayPass(err error) bool {
	if status, ok := errors.AsType[*statusError](err); ok {
		return status.mayPass()
	}
	netErr, ok := errors.AsType[net.Error](err)
	stalled := ok && netErr.Timeout() // it has had its minute
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	return !stalled && !untrusted && !errors.Is(err, errTooLarge)
}

// waitAfter returns the wait after a failed try, and whether the server asked to be left alone.
func waitAfter(err error, tries int) (wait time.Duration, asked bool) {
	status, answered := errors.AsType[*statusError](err)
	switch {
	case answered && status.namesWait:
		return status.wait, true
	case answered && status.rateLimited:
		return waitAfterRateLimit << (tries - 1), true
	default:
		return waitAfterFault << (tries - 1), false
	}
}

// leavesTimeToLoad lets a wait take half of the time that the run has left.
func leavesTimeToLoad(ctx context.Context, wait time.Duration) bool {
	deadline, ok := ctx.Deadline()
	return !ok || pace.Scale(ctx, wait) <= time.Until(deadline)/2
}

// A gate holds back the requests to a host that has asked to be left alone.
type gate struct {
	mu       sync.Mutex
	opensAt  time.Time
	refusals []error // of the requests that were given up
}

// One refusal may concern that file alone, as when a mirror cannot reach its
// origin for it. After this many it is the host's, which is asked no more.
const refusalsToClose = 3

// Optional requests have their own gate, so that they can never cost a run its changelogs.
type gateKey struct {
	host     string
	optional bool
}

// pass waits until the host may be asked, or fails if it is not to be asked again.
func (g *gate) pass(ctx context.Context) error {
	for {
		g.mu.Lock()
		wait, refusals := time.Until(g.opensAt), g.refusals
		g.mu.Unlock()
		if len(refusals) >= refusalsToClose {
			return fmt.Errorf("not asked, since the server keeps answering %w; load again later", refusals[0])
		}
		if wait <= 0 {
			return context.Cause(ctx)
		}
		if err := pace.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

func (g *gate) holdFor(wait time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if end := time.Now().Add(wait); end.After(g.opensAt) {
		g.opensAt = end
	}
}

func (g *gate) turnedAway(reason error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.refusals = append(g.refusals, reason)
}
