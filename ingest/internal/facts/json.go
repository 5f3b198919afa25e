package facts

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// decodeFile reads a file of JSON. expected says what it should hold.
func decodeFile(file File, into any, expected string) error {
	text, err := file.Text()
	if err != nil {
		return err
	}
	err = json.Unmarshal([]byte(text), into)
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
