package catalog

import (
	"strings"

	"vitui/lectures/dataset"
)

// builtInTable reads a file that is part of the program, so a fault in it is the program's.
func builtInTable(name, text string, columns int) *dataset.Table {
	file, err := dataset.Read(name, strings.NewReader(text))
	if err != nil {
		panic(err)
	}
	table, err := file.Table(columns, nil)
	if err != nil {
		panic(err)
	}
	return table
}
