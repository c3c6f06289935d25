package dataset

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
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

// withinLimit refuses a source that is too large before any of it is parsed. A pipe
// has no size, so it is drained first, in pieces that are let go as they are read.
func withinLimit(source io.Reader) (io.Reader, error) {
	const pieceBytes = 64 << 10
	if onDisk, ok := source.(fs.File); ok {
		if info, err := onDisk.Stat(); err == nil && info.Size() > MaxBytes {
			return nil, errTooLarge
		} else if err == nil && info.Mode().IsRegular() {
			return source, nil
		}
	}
	var pieces []io.Reader
	for size := 0; size <= MaxBytes; {
		piece := make([]byte, pieceBytes)
		n, err := io.ReadFull(source, piece)
		size, pieces = size+n, append(pieces, bytes.NewReader(piece[:n]))
		switch ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); {
		case ended && size <= MaxBytes:
			return io.MultiReader(pieces...), nil
		case err != nil && !ended:
			return nil, err
		}
	}
	return nil, errTooLarge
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
