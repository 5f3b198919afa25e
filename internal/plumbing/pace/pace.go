// Package pace is how the program waits, so that a test can play an hour of
// waiting in a moment.
package pace

import (
	"context"
	"time"
)

type factorKey struct{}

// Faster returns a context under which the waits between the tries of a request are factor times shorter.
func Faster(ctx context.Context, factor int) context.Context {
	return context.WithValue(ctx, factorKey{}, factor)
}

// Scale returns how long a wait of d lasts under ctx.
func Scale(ctx context.Context, d time.Duration) time.Duration {
	if factor, ok := ctx.Value(factorKey{}).(int); ok {
		return d / time.Duration(factor)
	}
	return d
}

// Sleep waits for d, or returns the cause of ctx's end if that comes first.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return context.Cause(ctx)
}
