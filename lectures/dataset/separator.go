package dataset

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
)

// unsplit is the separator of a file with one number a line.
const unsplit = '\x1f'

// A row is a line of the sample that is not empty.
type row struct {
	line   int
	fields []string
	cells  []cell // without the empty ones at its end
}

func (r row) numbers() int {
	return count(r.cells, cell.numeric)
}

func count[T any](items []T, holds func(T) bool) int {
	n := 0
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func newCSV(source io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(source)
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

// trimRecord drops the empty fields that end a record.
func trimRecord(fields []string) []string {
	for len(fields) > 0 && strings.TrimSpace(fields[len(fields)-1]) == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// sampleRows cuts the start of a file at a separator, passing over lines that it cannot cut.
func sampleRows(sample string, separator rune) []row {
	const enough = 200
	var rows []row
	for reader := newCSV(strings.NewReader(sample), separator); len(rows) < enough; {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if filled := trimRecord(fields); err == nil && len(filled) > 0 {
			r := row{fields: fields, cells: make([]cell, len(filled))}
			r.line, _ = reader.FieldPos(0)
			for i, field := range filled {
				r.cells[i] = readCell(field)
			}
			rows = append(rows, r)
		}
	}
	return rows
}

// findSeparator tries the comma last, because it also stands inside numbers.
// It is unsure if every line could as well be one number with a decimal comma.
func findSeparator(sample string) (separator rune, unsure bool) {
	isCut := func(r row) bool { return len(r.fields) > 1 && r.numbers() > 0 }
	isWide := func(r row) bool { return len(r.cells) > 1 }
	byComma := sampleRows(sample, ',')
	commaCuts := count(byComma, isCut)
	for _, separator := range "\t;|" {
		rows := sampleRows(sample, separator)
		onlyTrails := separator == '\t' && !slices.ContainsFunc(rows, isWide)
		if cuts := count(rows, isCut); cuts > 0 && 2*cuts >= commaCuts && !onlyTrails {
			return separator, false
		}
	}
	lines := sampleRows(sample, unsplit)
	whole := count(lines, func(r row) bool { return r.numbers() > 0 })
	spaceCuts := count(sampleRows(sample, ' '), func(r row) bool {
		return isWide(r) && r.numbers() > 0 && (commaCuts == 0 || r.numbers() == len(r.cells))
	})
	switch {
	case spaceCuts > whole && 2*spaceCuts > commaCuts:
		return ' ', false
	case commaCuts == 0 || 2*whole < commaCuts:
		return ',', false
	}
	return judgeCommas(byComma)
}

// judgeCommas tells "3,52" the number from "3,52" the pair, by the header or the digits.
func judgeCommas(rows []row) (separator rune, unsure bool) {
	const longFraction = 12
	isNumber := func(r row) bool { return r.fields[0] != "" && readCell(strings.Join(r.fields, ",")).numeric() }
	first := slices.IndexFunc(rows, isNumber)
	isPair := func(r row) bool { return len(r.cells) > 1 && r.numbers() > 1 && !isNumber(r) }
	if first < 0 || slices.ContainsFunc(rows, isPair) || slices.ContainsFunc(rows, func(r row) bool { return strings.Contains(r.fields[0], ",") }) {
		return ',', false
	}
	for _, above := range slices.Backward(rows[:first]) {
		if len(above.cells) > 1 {
			return ',', false
		}
		if above.cells[0].kind == text {
			return unsplit, false
		}
	}
	for _, r := range rows[first:] {
		last := r.fields[len(r.fields)-1]
		if isNumber(r) && (len(r.fields) == 1 || isDigits(last) && (len(last) >= longFraction || len(last) > 1 && last[0] == '0')) {
			return unsplit, false
		}
	}
	return ',', true
}
