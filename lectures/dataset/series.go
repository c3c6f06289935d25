package dataset

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"
)

// A series is one column of a file. It stores only numbers, so that empty and
// wordy columns cost nothing.
type series struct {
	name   string
	number int // counted from 1
	values []float64
	runs   []run // the rows that the values come from

	words    int // how many cells are not numbers, and not missing
	wrong    sighting
	decimal  [comma + 1]sighting // the first number that shows each mark to be decimal
	doubt    [comma + 1]sighting // the first that is doubtful with each mark
	doubted  [comma + 1][]int32  // and where they all are in values
	padded   bool                // one of them ends in 0
	grouped  bool
	currency rune     // the first that it shows
	foreign  sighting // the first amount in another
	err      error    // why it cannot be used
}

// A run is the rows from one up to, but not including, another.
type run struct{ from, to int32 }

// A sighting is a field and its line, which is 0 if there was none.
type sighting struct {
	field string
	line  int
}

func (s *sighting) note(field string, line int) {
	if s.line == 0 {
		*s = sighting{strings.TrimSpace(field), line}
	}
}

func (s sighting) seen() bool { return s.line > 0 }

func (s *series) add(field string, row int32, line int) {
	c := readCell(field)
	switch c.kind {
	case missing:
		return
	case text, tooLarge:
		s.words++
		s.wrong.note(field, line)
		return
	case doubtful:
		s.doubt[c.mark].note(field, line)
		s.padded = s.padded || strings.HasSuffix(field, "0")
		s.doubted[c.mark] = append(s.doubted[c.mark], int32(len(s.values)))
	case number:
		s.decimal[c.mark].note(field, line)
		s.grouped = s.grouped || c.grouped
	}
	if s.currency = cmp.Or(s.currency, c.currency); c.currency != 0 && c.currency != s.currency {
		s.foreign.note(field, line)
	}
	s.values = append(s.values, c.value)
	if last := len(s.runs) - 1; last >= 0 && s.runs[last].to == row {
		s.runs[last].to++
	} else {
		s.runs = append(s.runs, run{row, row + 1})
	}
}

// rows yields each value with its row.
func (s *series) rows() iter.Seq2[int32, float64] {
	return func(yield func(int32, float64) bool) {
		values := s.values
		for _, run := range s.runs {
			for row := run.from; row < run.to; row, values = row+1, values[1:] {
				if !yield(row, values[0]) {
					return
				}
			}
		}
	}
}

// shownMark is the decimal mark that the columns' numbers show, if they agree on one.
func shownMark(columns ...*series) mark {
	var shown mark
	for _, s := range columns {
		for _, m := range []mark{point, comma} {
			if s.decimal[m].seen() && s.numeric() {
				shown |= m
			}
		}
	}
	if shown == point|comma {
		return noMark
	}
	return shown
}

// settle decides what the doubtful numbers mean: by the column's other numbers,
// else by the file's, else by what is usual with the file's separator.
func (s *series) settle(shown, usual mark) {
	decimal := cmp.Or(shownMark(s), shown)
	// Whoever pads decimals, as in 1.200, would not write a bare 950 beside them.
	if decimal == noMark && !s.doubt[usual.other()].seen() && (!s.padded || !s.decimal[noMark].seen()) {
		decimal = usual
	}
	points, commas := s.decimal[point], s.decimal[comma]
	switch {
	case s.wrong.seen() && readCell(s.wrong.field).kind == tooLarge:
		s.err = faultf(s.wrong.line, "%.40q in %s is beyond the limit of ±%g", s.wrong.field, s, largest)
	case s.wrong.seen():
		s.err = faultf(s.wrong.line, "%.40q in %s is not a number: correct it, or leave the cell empty", s.wrong.field, s)
	case s.foreign.seen():
		s.err = faultf(s.foreign.line, "%.40q in %s is not in %c, as the amounts above it are: use one currency", s.foreign.field, s, s.currency)
	case points.seen() && commas.seen():
		s.err = faultf(max(points.line, commas.line), "%s has both a decimal point (%.40q, line %d) and a decimal comma (%.40q, line %d): use one",
			s, points.field, points.line, commas.field, commas.line)
	case decimal == noMark:
		doubt := cmp.Or(s.doubt[usual.other()], s.doubt[usual])
		s.err = faultf(doubt.line, "%.40q in %s may have a decimal mark or a thousands separator: save the file without thousands separators, or with a fourth decimal",
			doubt.field, s)
	default:
		for _, i := range s.doubted[decimal.other()] {
			s.values[i], s.grouped = math.Round(1000*s.values[i]), true
		}
	}
	s.doubted = [comma + 1][]int32{}
}

// numeric holds for a column with a few slips too, so that they are reported and it is not passed over.
func (s *series) numeric() bool { return len(s.values) > 0 && len(s.values) >= s.words }

// counts reports whether the values are 0, 1, 2, … or 1, 2, 3, ….
func (s *series) counts() bool {
	for i, value := range s.values {
		if value != s.values[0]+float64(i) {
			return false
		}
	}
	return len(s.values) > 2 && (s.values[0] == 0 || s.values[0] == 1)
}

func (s *series) whole() bool {
	return !cmp.Or(s.decimal[point], s.decimal[comma], s.doubt[point], s.doubt[comma]).seen()
}

func (s *series) String() string {
	if s.name == "" {
		return "column " + strconv.Itoa(s.number)
	}
	return fmt.Sprintf("column %.40q", s.name)
}
