package dataset

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"vitui/lectures/plaintext"
)

// A File is all the columns of numbers that a file holds. It is not changed once it is read.
type File struct {
	Name string

	layout
	columns []*series
	rows    int32
	footer  []record // the rows so far that are left out if no data follows
	wordy   bool     // such rows have turned out to be data
}

type record struct {
	fields []string
	line   int
}

// Open reads the file at path, or stdin if the path is "-".
func Open(path string, stdin io.Reader) (*File, error) {
	if path == "-" {
		return Read("standard input", stdin)
	}
	source, err := os.Open(path)
	if err != nil {
		return nil, named(path, err)
	}
	defer source.Close()
	return Read(path, source)
}

// Read reads delimited text. Its errors begin with name and, where there is one, the line.
func Read(name string, source io.Reader) (*File, error) {
	file := &File{Name: plaintext.Line(name)}
	if err := file.read(source); err != nil {
		return nil, named(name, err)
	}
	return file, nil
}

func (f *File) read(source io.Reader) error {
	source, err := withinLimit(source)
	if err != nil {
		return err
	}
	decoded := transform.NewReader(source, unicode.BOMOverride(transform.Nop))
	lines := bufio.NewReaderSize(&lineReader{source: decoded}, 4*MaxLineBytes)
	sample, err := lines.Peek(lines.Size())
	switch {
	case 8*bytes.Count(sample, []byte{0}) > len(sample), bytes.HasPrefix(sample, []byte("PK\x03\x04")):
		return errNotText
	case err == nil:
		sample = sample[:bytes.LastIndexByte(sample, '\n')+1]
	case !errors.Is(err, io.EOF):
		return err
	}
	if f.layout, err = findLayout(string(sample)); err != nil {
		return err
	}
	for range f.start - 1 {
		if _, err := lines.ReadSlice('\n'); err != nil {
			return err
		}
	}
	return f.readRows(newCSV(lines, f.separator))
}

func whyNoNumbers(sample string, separator rune) error {
	for _, r := range slices.Backward(sampleRows(sample, separator)) {
		for _, field := range slices.Backward(r.fields) {
			if strings.ContainsAny(field, "0123456789") {
				return faultf(r.line, "there is no column of numbers: %.40q is not a number", field)
			}
		}
	}
	return errors.New("there are no numbers: give one row a line, with commas, semicolons or tabs between the columns")
}

func (f *File) readRows(reader *csv.Reader) error {
	f.columns = make([]*series, f.width)
	for i := range f.columns {
		f.columns[i] = &series{number: i + 1}
		if f.names != nil {
			f.columns[i].name = f.names[i]
		}
	}
	reader.ReuseRecord = true
	for {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return faultf(f.start-1+bad.StartLine, "a quotation mark is not closed, or stands inside a cell")
		} else if err != nil {
			return err
		}
		line, _ := reader.FieldPos(0)
		if err := f.take(record{trimRecord(fields), f.start - 1 + line}); err != nil {
			return err
		}
	}
	shown, usual := shownMark(f.columns...), point
	if f.separator == ';' {
		usual = comma
	}
	for _, column := range f.columns {
		column.settle(shown, usual)
	}
	return nil
}

// take holds back what looks like a total or a footnote until it sees what follows.
func (f *File) take(r record) error {
	const longestFooter = 20
	if len(r.fields) == 0 || strings.HasPrefix(r.fields[0], "# ") || r.fields[0] == "```" {
		return nil
	}
	if !f.wordy && len(f.footer) < longestFooter && f.isFooter(r.fields) {
		f.footer = append(f.footer, record{slices.Clone(r.fields), r.line})
		return nil
	}
	for _, held := range f.footer {
		if err := f.addRow(held); err != nil {
			return err
		}
		f.wordy = f.wordy || len(held.fields) > 1
	}
	f.footer = nil
	return f.addRow(r)
}

func (f *File) isFooter(fields []string) bool {
	first := strings.TrimSpace(fields[0])
	if first == "" || first[0] < 'A' {
		return false
	}
	isSummary := func(word string) bool { return strings.EqualFold(strings.TrimSuffix(first, ":"), word) }
	return len(fields) == 1 && len(f.columns) > 1 && readCell(first).kind == text ||
		slices.ContainsFunc([]string{"total", "totals", "grand total", "sum", "mean", "average"}, isSummary)
}

func (f *File) addRow(r record) error {
	// Spaces cannot show which cell is the empty one.
	if len(r.fields) > f.width || len(r.fields) < f.width && f.separator == ' ' {
		advice := ""
		if f.separator == ',' {
			advice = ": if its numbers hold commas, quote them or part the columns with semicolons"
		}
		return faultf(r.line, "this row has %s, but the table has %s%s", plural(len(r.fields), "cell"), plural(f.width, "column"), advice)
	}
	for i, field := range r.fields {
		f.columns[i].add(field, f.rows, r.line)
	}
	f.rows++
	return nil
}
