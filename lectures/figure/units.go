package figure

import "math"

// InUnits writes x as finely as so many decimals would if unit were 1. A number that is
// very large or very small takes a power of ten, and keeps the digits that matter.
func InUnits(x, unit float64, digits int) string {
	const mostDecimals, mostDigits = 7, 15
	digits -= int(math.Round(math.Log10(unit)))
	size := math.Abs(x)
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0) || size < 1e9 && (digits <= mostDecimals || size >= 1):
		return Number(x, min(max(digits, 0), mostDigits))
	case size < math.Pow10(-digits)/2:
		return "0"
	}
	return Scientific(x, min(max(int(math.Floor(math.Log10(size)))+digits, 0), mostDigits))
}
