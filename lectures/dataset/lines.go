package dataset

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// The limits of a file.
const (
	MaxBytes     = 256 << 20
	MaxLineBytes = 256 << 10
)

var (
	errTooLarge = fmt.Errorf("the file is over the limit of %d MiB", MaxBytes>>20)
	errLongLine = fmt.Errorf("a line is over the limit of %d KiB: put each row on a line of its own", MaxLineBytes>>10)
	errNotText  = errors.New("this is not a text file: save it as CSV, in UTF-8")
)

// A cappedReader fails, rather than stop short, once its source passes the limit.
type cappedReader struct {
	source io.Reader
	count  int64
}

func (r *cappedReader) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	if r.count += int64(n); r.count > MaxBytes {
		return 0, errTooLarge
	}
	return n, err
}

// A lineReader ends every line with \n, since encoding/csv does not know a lone \r.
type lineReader struct {
	source  io.Reader
	afterCR bool
	length  int // of the line so far
}

func (r *lineReader) Read(p []byte) (int, error) {
	n, err := r.source.Read(p[:min(len(p), MaxLineBytes)])
	chunk := p[:0]
	for rest := p[:n]; len(rest) > 0; {
		if r.afterCR {
			rest = bytes.TrimPrefix(rest, []byte{'\n'})
		}
		var line []byte
		line, rest, r.afterCR = bytes.Cut(rest, []byte{'\r'})
		if chunk = append(chunk, line...); r.afterCR {
			chunk = append(chunk, '\n')
		}
	}
	first, _, ended := bytes.Cut(chunk, []byte{'\n'})
	if r.length += len(first); r.length > MaxLineBytes {
		return 0, errLongLine
	}
	if ended {
		r.length = len(chunk) - 1 - bytes.LastIndexByte(chunk, '\n')
	}
	return len(chunk), err
}
