package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// A statusError is a reply that is not the file.
type statusError struct {
	code        int
	sentToken   bool
	rateLimited bool
	namesWait   bool
	wait        time.Duration // what the server asks for, if it names a wait
}

func newStatusError(resp *http.Response, sentToken bool) *statusError {
	e := &statusError{code: resp.StatusCode, sentToken: sentToken}
	e.wait, e.namesWait = askedWait(resp.Header)
	switch e.code {
	case http.StatusTooManyRequests:
		e.rateLimited = true
	case http.StatusForbidden:
		// GitHub gives this for a rate limit too, and of a secondary limit only the message may tell.
		message, _ := io.ReadAll(io.LimitReader(resp.Body, 4096)) // whatever came of it will do
		e.rateLimited = e.namesWait || bytes.Contains(bytes.ToLower(message), []byte("rate limit"))
	}
	return e
}

func (e *statusError) Error() string {
	status := strings.TrimSpace(fmt.Sprintf("%d %s", e.code, http.StatusText(e.code)))
	if e.code == http.StatusForbidden && e.rateLimited {
		return status + " (a rate limit)"
	}
	return status
}

// HasStatus reports whether an error is a reply with that status code.
func HasStatus(err error, code int) bool {
	status, answered := errors.AsType[*statusError](err)
	return answered && status.code == code
}

// mayBeStaleToken reports whether the token may be at fault. GitHub's API answers
// an expired one with 401, but its raw host with 404, even for a public file.
func (e *statusError) mayBeStaleToken() bool {
	return e.sentToken && (e.code == http.StatusUnauthorized || e.code == http.StatusNotFound)
}

func (e *statusError) mayPass() bool {
	serverFault := e.code >= 500 && e.code != http.StatusNotImplemented
	return serverFault || e.rateLimited || e.code == http.StatusRequestTimeout
}

// askedWait reads Retry-After, in seconds or as a date, or else the time at which GitHub renews a spent quota.
func askedWait(header http.Header) (wait time.Duration, named bool) {
	now, err := http.ParseTime(header.Get("Date")) // the server's clock, since ours may differ
	if err != nil {
		now = time.Now()
	}
	retryAfter := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(retryAfter, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(seconds) * time.Second, true
	}
	if date, err := http.ParseTime(retryAfter); err == nil {
		return max(date.Sub(now), 0), true
	}
	quotaSpent := header.Get("X-RateLimit-Remaining") == "0"
	if reset, err := strconv.ParseInt(header.Get("X-RateLimit-Reset"), 10, 64); err == nil && quotaSpent {
		return max(time.Unix(reset+1, 0).Sub(now), 0), true // both times are in whole seconds
	}
	return 0, false
}
