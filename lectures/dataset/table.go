// Package dataset reads a user's numbers from files as people save them.
package dataset

import (
	"cmp"
	"fmt"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// A Table is the columns that a demo takes: y alone, or x and y. It is not changed once made.
type Table struct {
	Name    string
	Columns []Column
	Skipped int      // rows left out for an empty or NA cell
	Remarks []string // what was chosen, and what was left out
}

// A Column is finite numbers, at least one.
type Column struct {
	Name               string
	Values             []float64
	Mean, SD, Min, Max float64 // SD is 0 if the values are all the same
}

// NewColumn summarises values.
func NewColumn(name string, values []float64) Column {
	column := Column{Name: name, Values: values, Mean: values[0], Min: floats.Min(values), Max: floats.Max(values)}
	if column.Min < column.Max {
		column.Mean, column.SD = stat.MeanStdDev(values, nil)
	}
	return column
}

// Table takes one column (y) or two (x and y), leaving out the rows that lack a
// number in any of them. Picks are names, or numbers from 1; without them it
// chooses only where the choice is plain.
func (f *File) Table(want int, picks []string) (*Table, error) {
	table, err := f.table(want, picks)
	if err != nil {
		return nil, named(f.Name, err)
	}
	return table, nil
}

func (f *File) table(want int, picks []string) (*Table, error) {
	columns, err := f.choose(want)
	if len(picks) > 0 {
		columns, err = f.pick(want, picks)
	}
	if err != nil {
		return nil, err
	}
	filled := make([]uint8, f.rows) // how many of the columns have a number in each row
	for _, s := range columns {
		if s.err != nil {
			return nil, s.err
		}
		for row := range s.rows() {
			filled[row]++
		}
	}
	table := &Table{Name: f.Name}
	for i, s := range columns {
		values := make([]float64, 0, len(s.values))
		for row, value := range s.rows() {
			if int(filled[row]) == want {
				values = append(values, value)
			}
		}
		if len(values) == 0 {
			return nil, fmt.Errorf("no row has a number in every column that is used: %s", list(columns))
		}
		column := NewColumn(cmp.Or(s.name, roles(want)[i]), values)
		if size := max(-column.Min, column.Max); size > 0 && size < 1/largest {
			return nil, fmt.Errorf("the numbers in %s are all within the limit of ±%g: write them in smaller units", s, 1/largest)
		}
		table.Columns = append(table.Columns, column)
	}
	table.Skipped = int(f.rows) - len(table.Columns[0].Values)
	table.Remarks = f.remarks(columns, len(table.Columns[0].Values))
	return table, nil
}

func roles(want int) []string { return []string{"x", "y"}[2-want:] }

func (f *File) remarks(columns []*series, kept int) []string {
	var uses, notes []string
	for i, s := range columns {
		uses = append(uses, roles(len(columns))[i]+" from "+s.String())
		if s.grouped {
			notes = append(notes, fmt.Sprintf("Read %s with thousands separators.", s))
		} else if s.decimal[comma].seen() || s.doubt[comma].seen() {
			notes = append(notes, fmt.Sprintf("Read %s with decimal commas.", s))
		}
	}
	remarks := []string{fmt.Sprintf("Read %s: %s.", plural(kept, "row"), strings.Join(uses, ", "))}
	if lost := int(f.rows) - kept; lost > 0 {
		remarks = append(remarks, fmt.Sprintf("Left out %s with an empty or NA cell.", plural(lost, "row")))
	}
	if f.above > 0 {
		remarks = append(remarks, fmt.Sprintf("Left out %s above the table.", plural(f.above, "line")))
	}
	if len(f.footer) > 0 {
		remarks = append(remarks, fmt.Sprintf("Left out %s of totals or notes, from line %d.", plural(len(f.footer), "line"), f.footer[0].line))
	}
	if f.numbered {
		remarks = append(remarks, fmt.Sprintf("Took line %d as data, though pandas writes such a line over unnamed columns: delete it if it is a header.", f.start))
	} else if f.names == nil {
		remarks = append(remarks, fmt.Sprintf("There is no header: the data start on line %d.", f.start))
	}
	return append(remarks, notes...)
}
