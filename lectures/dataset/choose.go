package dataset

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vitui/lectures/nearest"
)

// pick finds the columns that the user named. Of x and y, a demo that wants one takes y.
func (f *File) pick(want int, picks []string) ([]*series, error) {
	if len(picks) < want || len(picks) > 2 {
		return nil, fmt.Errorf("--columns names %s, but this demo takes %s", plural(len(picks), "column"), wanted(want))
	}
	columns := make([]*series, len(picks))
	for i, pick := range picks {
		pick = strings.TrimSpace(pick)
		matches := namedColumns(f.columns, pick)
		n, err := strconv.Atoi(pick)
		switch {
		case len(matches) == 1:
			columns[i] = matches[0]
		case len(matches) > 1:
			return nil, fmt.Errorf("columns %d and %d are both named %.40q: give --columns a number", matches[0].number, matches[1].number, pick)
		case err == nil && 1 <= n && n <= len(f.columns):
			columns[i] = f.columns[n-1]
		case err == nil || f.names == nil:
			return nil, fmt.Errorf("there is no column %.40q: they are numbered from 1 to %d", pick, len(f.columns))
		default:
			return nil, fmt.Errorf("there is no column %.40q: %s", pick, nearest.Hint(pick, f.names))
		}
	}
	if len(columns) == 2 && columns[0] == columns[1] {
		return nil, fmt.Errorf("--columns names %s twice", columns[0])
	}
	return columns[len(columns)-want:], nil
}

// namedColumns minds letter case only where that tells columns apart.
func namedColumns(columns []*series, name string) []*series {
	alike := filter(columns, func(s *series) bool { return name != "" && strings.EqualFold(s.name, name) })
	if exact := filter(alike, func(s *series) bool { return s.name == name }); len(exact) > 0 {
		return exact
	}
	return alike
}

func filter(columns []*series, keep func(*series) bool) []*series {
	return slices.DeleteFunc(slices.Clone(columns), func(s *series) bool { return !keep(s) })
}

// choose finds the columns without being told, where only one choice is sensible.
func (f *File) choose(want int) ([]*series, error) {
	if f.unsure && want == 1 {
		return nil, faultf(f.start, `each line may be one number or two, parted by the comma: put a header above them, "y" or "x,y"`)
	}
	xs, ys := namedColumns(f.columns, "x"), namedColumns(f.columns, "y")
	if len(ys) == 1 && want == 1 {
		return ys, nil
	}
	if len(ys) == 1 && len(xs) == 1 {
		return append(xs, ys...), nil
	}
	found := filter(f.columns, func(s *series) bool { return s.numeric() && !f.numbersRows(s) })
	// X is what R calls the row numbers of a file that it has read and saved again.
	if len(found) == want+1 && found[0].counts() && (want == 1 || found[0].name == "" || found[0].name == "X") {
		found = found[1:]
	}
	switch {
	case len(found) > want:
		return nil, fmt.Errorf("this demo takes %s: choose with --columns from %s", wanted(want), list(found))
	case len(found) < want:
		return nil, f.whyTooFew(want, found)
	case want == 2 && (slices.Contains(ys, found[0]) || slices.Contains(xs, found[1])):
		slices.Reverse(found)
	}
	return found, nil
}

// numbersRows reports whether a column is headed as R, pandas and people head an index.
func (f *File) numbersRows(s *series) bool {
	switch strings.ToLower(strings.TrimSuffix(s.name, ".")) {
	case "":
		return f.names != nil && s.number == 1 && s.whole()
	case "id", "index", "idx", "row", "rowid", "rownames", "row.names", "no", "nr", "#", "unnamed: 0", "...1":
		return s.whole()
	}
	return false
}

func (f *File) whyTooFew(want int, found []*series) error {
	message := fmt.Sprintf("this demo takes %s, but the file has %s of numbers", wanted(want), plural(len(found), "column"))
	if len(found) > 0 {
		message += ", " + list(found)
	}
	for _, s := range slices.Backward(f.columns) {
		if s.numeric() && f.numbersRows(s) {
			return fmt.Errorf("%s; %s looks like row numbers, so name it with --columns if it is data", message, s)
		}
		if !s.numeric() && s.wrong.seen() {
			return faultf(s.wrong.line, "%s; %.40q in %s is not a number", message, s.wrong.field, s)
		}
	}
	return errors.New(message)
}

func wanted(want int) string {
	if want == 1 {
		return "one column"
	}
	return "two columns, x and y"
}

func list(columns []*series) string {
	const most = 12
	var names []string
	for _, s := range columns[:min(len(columns), most)] {
		names = append(names, strings.TrimPrefix(s.String(), "column "))
	}
	if len(columns) > most {
		names = append(names, fmt.Sprintf("and %d more", len(columns)-most))
	}
	return strings.Join(names, ", ")
}
