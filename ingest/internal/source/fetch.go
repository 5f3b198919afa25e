package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
)

// Fetch gets an input's body. If it is given the ETag and the hash of a stored
// copy, and the server still has that copy, the input gets those and no body.
func (c *Client) Fetch(ctx context.Context, in *Input, etag string, sha256 []byte) error {
	reply, err := c.Get(ctx, Request{URL: in.url, ETag: etag, Optional: in.Optional})
	if errors.Is(err, errTooLarge) {
		return in.refuseSize()
	}
	if err != nil {
		return fmt.Errorf("fetch %s: %w", in.Location, err)
	}
	in.Warnings = append(in.Warnings, reply.Warnings...)
	if reply.NotModified {
		in.ETag, in.SHA256 = etag, sha256
		return nil
	}
	if isWebPage(reply) {
		return in.refuseHTML()
	}
	in.ETag = reply.ETag
	return in.keep(bytes.NewReader(reply.Body))
}

func isWebPage(reply *Reply) bool {
	start := strings.TrimSpace(string(reply.Body[:min(len(reply.Body), 512)]))
	// Some servers call any file text/html, so that alone proves nothing.
	labelledHTML := strings.HasPrefix(reply.Header.Get("Content-Type"), "text/html")
	opensWithTag := strings.HasPrefix(start, "<") && !strings.HasPrefix(start, "<!--")
	return isHTML(start) || labelledHTML && opensWithTag
}
