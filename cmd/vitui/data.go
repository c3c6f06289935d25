package main

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"vitui/lectures/dataset"
	"vitui/lectures/scene"
)

func (c *cli) dataFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&c.dataPath, "data", "", "your own numbers: a CSV `FILE`, or - for standard input")
	cmd.Flags().StringSliceVar(&c.columns, "columns", nil, "the data's columns, by name or number: `Y` or X,Y")
}

// data reads the user's file, if there is one, as a table of each of these widths that it can be.
func (c *cli) data(widths ...int) (scene.Data, error) {
	if c.dataPath == "" {
		if c.columns != nil {
			return nil, errors.New("--columns picks from a file: give one with --data")
		}
		return nil, nil
	}
	file, err := c.readData()
	if err != nil {
		return nil, err
	}
	data := scene.Data{}
	var said []string
	for _, width := range widths {
		table, refusal := file.Table(width, c.columns)
		if refusal != nil {
			err = refusal
			continue
		}
		data[width] = table
		for _, remark := range table.Remarks {
			if !slices.Contains(said, remark) {
				said = append(said, remark)
				c.remark(remark)
			}
		}
	}
	if len(data) == 0 {
		return nil, err
	}
	return data, nil
}

// readData gives way to Ctrl+C, since a pipe or a keyboard may never end.
func (c *cli) readData() (*dataset.File, error) {
	var file *dataset.File
	read := make(chan error, 1)
	go func() {
		var err error
		file, err = dataset.Open(c.dataPath, c.in)
		read <- err
	}()
	select {
	case err := <-read:
		return file, err
	case <-c.stopped:
		return nil, context.Canceled
	}
}
