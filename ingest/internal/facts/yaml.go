package facts

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// decodeYAMLFile reads a file of YAML. expected says what it should hold.
func decodeYAMLFile(file File, into any, expected string) error {
	text, err := file.Text()
	if err != nil {
		return err
	}
	err = yaml.Unmarshal([]byte(text), into)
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
