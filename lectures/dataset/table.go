// Package dataset reads a user's numbers from files as people save them.
package dataset

import (
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// A Table is the columns that a demo takes: y alone, or x and y. It is not changed once made.
type Table struct {
	Name    string
	Columns []Column
	Remarks []string // what was chosen, and what was left out
}

// A Column is finite numbers, at least one.
type Column struct {
	Name               string
	Values             []float64
	Mean, SD, Min, Max float64 // SD is 0 for a single value
}

// NewColumn summarises values.
func NewColumn(name string, values []float64) Column {
	column := Column{Name: name, Values: values, Mean: values[0], Min: floats.Min(values), Max: floats.Max(values)}
	if len(values) > 1 {
		column.Mean, column.SD = stat.MeanStdDev(values, nil)
	}
	return column
}
