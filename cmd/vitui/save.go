package main

import (
	"errors"

	"vitui/lectures/figure"
)

func saveFigures(string, []figure.Figure) (string, error) { return "", errors.ErrUnsupported }
