package main

import (
	"errors"

	"vitui/lectures/figure"
)

func (c *cli) saveFigures(string, []figure.Figure) (string, error) { return "", errors.ErrUnsupported }
