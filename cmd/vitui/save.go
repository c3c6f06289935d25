package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"vitui/lectures/export"
	"vitui/lectures/figure"
)

// saveFigures writes a picture in the working folder, under a name that is free: each press
// of the key is another setting of the knobs, so it replaces nothing.
func (c *cli) saveFigures(slide string, figures []figure.Figure) (string, error) {
	p, err := export.Draw(slide, "", figures)
	if err != nil {
		return "", err
	}
	format := filepath.Ext(p.Path)
	name := strings.TrimSuffix(p.Path, format)
	for n := 2; isTaken(p.Path); n++ {
		p.Path = fmt.Sprintf("%s-%d%s", name, n, format)
	}
	return strings.Join(append([]string{p.Path}, p.Remarks...), ": "), c.writer().Write(p.File)
}

func isTaken(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
