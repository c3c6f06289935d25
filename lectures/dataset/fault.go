package dataset

import (
	"errors"
	"fmt"
	"io/fs"

	"vitui/lectures/plaintext"
)

// A fault is an error on a line.
type fault struct {
	line    int
	message string
}

func (f fault) Error() string { return fmt.Sprintf("%d: %s", f.line, f.message) }

func faultf(line int, format string, args ...any) error {
	return fault{line, fmt.Sprintf(format, args...)}
}

// named gives "file:line: message" or "file: message".
func named(name string, err error) error {
	if _, ok := errors.AsType[fault](err); ok {
		return fmt.Errorf("%s:%w", plaintext.Line(name), err)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", plaintext.Line(name), err)
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
