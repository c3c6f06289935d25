package figure

import (
	"slices"
	"strings"
	"unicode"
)

// Lines returns the header, the rows and the total, less those that the table lacks.
func (t Table) Lines() [][]Span {
	lines := make([][]Span, 0, len(t.Rows)+2)
	if len(t.Header) > 0 {
		lines = append(lines, t.Header)
	}
	lines = append(lines, t.Rows...)
	if len(t.Total) > 0 {
		lines = append(lines, t.Total)
	}
	return lines
}

// Numeric reports for each column whether its rows hold no words, so that it aligns right.
func (t Table) Numeric() []bool {
	columns := 0
	for _, line := range t.Lines() {
		columns = max(columns, len(line))
	}
	numeric := slices.Repeat([]bool{true}, columns)
	for _, row := range t.Rows {
		for i, cell := range row {
			numeric[i] = numeric[i] && (cell.Text == "NaN" || !strings.ContainsFunc(cell.Text, unicode.IsLetter))
		}
	}
	return numeric
}
