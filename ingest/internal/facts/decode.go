package facts

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// decodeJSON reads a file of JSON. expected says what it should hold.
func decodeJSON(text string, into any, expected string) error {
	err := json.Unmarshal([]byte(text), into)
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("expected %s, but it is cut off or is not JSON (line %d: %w)", expected, lineAt(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("expected %s, but line %d has a JSON %s that does not fit", expected, lineAt(mismatch.Offset), mismatch.Value)
	}
	return err
}

// decodeRecord reads one record of a file that is valid JSON as a whole.
func decodeRecord(record json.RawMessage, into any) error {
	err := json.Unmarshal(record, into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("it has a JSON %s that does not fit", mismatch.Value)
	}
	return err
}

// decodeYAML reads a file of YAML. expected says what it should hold.
func decodeYAML(text string, into any, expected string) error {
	err := yaml.Unmarshal([]byte(text), into)
	if _, ok := errors.AsType[*yaml.TypeError](err); ok {
		return fmt.Errorf("expected %s, but it holds something else", expected)
	}
	if err != nil {
		return fmt.Errorf("expected %s, but it is cut off or is not YAML (%w)", expected, err)
	}
	return nil
}

// The digit counts are those that changelog.version_order has room for.
var minorOrRelease = lazyregexp.New(`^v?(0|[1-9]\d{0,3})\.(0|[1-9]\d{0,2})(?:\.\d+)?$`)

// readMinor returns 1.22 for "v1.22.0" or "1.22".
func readMinor(version string) (schema.Minor, error) {
	m := minorOrRelease.FindStringSubmatch(strings.TrimSpace(version))
	if m == nil {
		return "", fmt.Errorf("%.40q is not a version such as 1.22", version)
	}
	return schema.Minor(m[1] + "." + m[2]), nil
}
