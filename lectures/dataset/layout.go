package dataset

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"vitui/lectures/plaintext"
)

// A layout is how a file sets out its table, as far as its first rows show.
type layout struct {
	separator rune
	unsure    bool     // each line may be one number with a decimal comma
	numbered  bool     // the first row of data is 0, 1, …, as a header by pandas is
	names     []string // nil without a header
	width     int
	above     int // how many rows stand above the header, or above the data if there is none
	start     int // the line of the first row of data
}

func findLayout(sample string) (layout, error) {
	var l layout
	l.separator, l.unsure = findSeparator(sample)
	rows := sampleRows(sample, l.separator)
	numeric := numericColumns(rows)
	if len(numeric) == 0 {
		return l, whyNoNumbers(sample, l.separator)
	}
	first := firstFullRow(rows, numeric)
	header := findHeader(rows, first, numeric)
	data := rows[header+1:]
	l.start, l.above = data[0].line, header+1
	l.width = commonest(data, func(r row) int { return len(r.fields) })
	if l.separator == ' ' {
		l.width = commonest(data, func(r row) int { return len(r.cells) })
	}
	if header >= 0 {
		if header > 0 && isUnits(rows[header]) {
			header--
		}
		if l.names = l.readNames(rows[header], data); l.names != nil {
			l.width, l.above = len(l.names), header
		}
	}
	if l.numbered = l.names == nil && countsColumns(data[0]); l.numbered && standsOut(data[0], data[1:]) {
		return l, faultf(l.start, `this line may be data, or the header that pandas writes over unnamed columns: delete it, or put names above it, such as "y" or "x,y"`)
	}
	return l, nil
}

// numericColumns lists those that hold numbers, and no more words than a title and a header explain.
func numericColumns(rows []row) []int {
	var numbers, words []int
	for _, r := range rows {
		for len(numbers) < len(r.cells) {
			numbers, words = append(numbers, 0), append(words, 0)
		}
		for i, c := range r.cells {
			if c.numeric() {
				numbers[i]++
			} else if c.kind == text && numbers[i] > 0 {
				words[i]++
			}
		}
	}
	var columns []int
	for i, n := range numbers {
		if n > 0 && n >= words[i] && 4*n >= slices.Max(numbers) {
			columns = append(columns, i)
		}
	}
	return columns
}

// firstFullRow is the first with a number in as many of the columns as any row has.
func firstFullRow(rows []row, columns []int) int {
	first, most := 0, 0
	for i, r := range rows {
		numbers := count(columns, func(column int) bool { return column < len(r.cells) && r.cells[column].numeric() })
		if numbers > most {
			first, most = i, numbers
		}
	}
	return first
}

// findHeader returns the last row of words above the data, or -1. A later row
// with a slip in it is data, so that the slip is reported.
func findHeader(rows []row, first int, numeric []int) int {
	if first+1 < len(rows) && (namesByYear(rows[first], rows[first+1:]) || namesByPosition(rows[first], rows[first+1])) {
		return first
	}
	header := -1
	for i, r := range rows[:first] {
		hasWord := slices.ContainsFunc(numeric, func(column int) bool {
			return column < len(r.cells) && r.cells[column].kind == text && strings.ContainsFunc(r.fields[column], isNameRune)
		})
		isTitle := r.cells[0].kind == text && len(r.cells) == 1 && strings.ContainsFunc(r.fields[0], isNameRune)
		if namesByPosition(r, rows[i+1]) {
			return i
		}
		if header >= 0 && isSlip(r, rows[header]) {
			break
		}
		if r.numbers() == 0 && (hasWord || isTitle && header < 0) {
			header = i
		} else if header >= 0 && r.numbers() > 0 && r.cells[0].kind != text {
			break // a row of data with a gap in it
		}
	}
	return header
}

func isNameRune(r rune) bool { return unicode.IsLetter(r) || r == '%' || r == '#' }

// isSlip reports whether the row right under a header is spoilt data, such as
// "about 70" or "#DIV/0!", and not the real header under a title.
func isSlip(r, header row) bool {
	isNumber := func(word string) bool { return readCell(word).numeric() }
	return r.line == header.line+1 && len(r.cells) == len(header.cells) && !slices.ContainsFunc(r.fields, func(field string) bool {
		isError := strings.HasPrefix(field, "#") && strings.ContainsAny(field, "!?")
		return !isError && !slices.ContainsFunc(strings.Fields(field), isNumber)
	})
}

// countsColumns reports whether a row's numbers are 0, 1, 2, …, which is how pandas heads unnamed columns.
func countsColumns(r row) bool {
	n := 0
	for i, c := range r.cells {
		if c.numeric() {
			if r.fields[i] != strconv.Itoa(n) {
				return false
			}
			n++
		}
	}
	return n > 0
}

// namesByPosition spots ",0,1", where the gap is over an index.
func namesByPosition(header, below row) bool {
	return header.fields[0] == "" && header.numbers() == len(header.fields)-1 && countsColumns(header) &&
		(isDigits(below.fields[0]) || below.cells[0].kind == text)
}

// standsOut reports whether a row has a whole number that is unlike the rest of its
// column: they all have decimals, or it is further from them than they are wide.
func standsOut(r row, below []row) bool {
	const enough = 5 // numbers, to judge their spread
	for i, c := range r.cells {
		var values []float64
		decimals := true
		for _, other := range below {
			if c.numeric() && i < len(other.cells) && other.cells[i].numeric() {
				values, decimals = append(values, other.cells[i].value), decimals && !isDigits(strings.TrimLeft(other.fields[i], "+-"))
			}
		}
		if len(values) > 1 && decimals {
			return true
		}
		if len(values) >= enough {
			if low, high := slices.Min(values), slices.Max(values); max(low-c.value, c.value-high) > max(high-low, 1) {
				return true
			}
		}
	}
	return false
}

// namesByYear spots a header such as "country,2023,2024" over numbers that are no years.
func namesByYear(header row, below []row) bool {
	isYear := func(c cell) bool { return c.kind == number && c.mark == noMark && 1900 <= c.value && c.value <= 2100 }
	isNear := func(c cell) bool { return c.numeric() && 1000 <= c.value && c.value <= 4000 }
	return header.cells[0].kind == text && count(header.cells, isYear) == header.numbers() &&
		!slices.ContainsFunc(below, func(r row) bool { return slices.ContainsFunc(r.cells, isNear) })
}

func isUnits(r row) bool {
	return !slices.ContainsFunc(r.fields, func(field string) bool { return field != "" && field[0] != '(' && field[0] != '[' })
}

// readNames returns nil if the row is a title and not a header.
func (l *layout) readNames(header row, data []row) []string {
	names := make([]string, len(header.fields))
	for i, field := range header.fields {
		names[i] = strings.TrimSpace(plaintext.Line(strings.TrimPrefix(field, "# ")))
	}
	filled := commonest(data, func(r row) int { return len(r.cells) })
	if l.separator == ' ' {
		if names = trimRecord(names); len(names) > filled && names[0] == "#" {
			names = names[1:]
		}
	}
	switch {
	case len(names)+1 == filled && l.hasRowNames(data):
		return slices.Insert(names, 0, "")
	case len(header.cells) == 1 && filled > 1, l.separator == ' ' && len(names) != filled:
		return nil
	}
	return names
}

// hasRowNames spots R's write.table, whose header has no cell above the row numbers.
// Among commas, a cell too many is more likely a decimal comma, unless points are in use.
func (l *layout) hasRowNames(data []row) bool {
	pointed := false
	for i, r := range data {
		if r.cells[0].kind != text && (!isDigits(r.fields[0]) || i > 0 && r.cells[0].value <= data[i-1].cells[0].value) {
			return false
		}
		pointed = pointed || slices.ContainsFunc(r.cells, func(c cell) bool { return c.mark == point })
	}
	return pointed || l.separator != ','
}

// commonest is the size that most rows have; of equals, the one that got there first.
func commonest(rows []row, size func(row) int) int {
	counts, best := map[int]int{}, 0
	for _, r := range rows {
		if counts[size(r)]++; counts[size(r)] > counts[best] {
			best = size(r)
		}
	}
	return best
}
