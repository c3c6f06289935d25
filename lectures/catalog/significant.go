package catalog

import "strconv"

// significant rounds x to some significant digits.
func significant(x float64, digits int) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
	return x
}
