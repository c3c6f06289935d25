package figure

import (
	"math"
	"strconv"
	"strings"
)

// Number writes x for reading, with the given decimals: −2,170.5, ∞, 2.7×10²².
// It never writes −0.
func Number(x float64, digits int) string {
	switch size := math.Abs(x); {
	case math.IsNaN(x):
		return "NaN"
	case x < 0:
		text := Number(size, digits)
		if strings.Trim(text, "0.") == "" {
			return text
		}
		return "−" + text
	case math.IsInf(x, 0):
		return "∞"
	case size >= 1e9:
		return Scientific(x, 1)
	default:
		whole, decimals, hasDecimals := strings.Cut(strconv.FormatFloat(size, 'f', digits, 64), ".")
		for i := len(whole) - 3; i > 0; i -= 3 {
			whole = whole[:i] + "," + whole[i:]
		}
		if hasDecimals {
			return whole + "." + decimals
		}
		return whole
	}
}

// Scientific writes x as 2.7×10²², or as 10¹⁴ if it is a power of ten.
func Scientific(x float64, digits int) string {
	if x == 0 || math.IsInf(x, 0) || math.IsNaN(x) {
		return Number(x, 0)
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', digits, 64), "e")
	power, _ := strconv.Atoi(exponent)
	if value, _ := strconv.ParseFloat(mantissa, 64); value == 1 {
		return "10" + Superscript(power)
	}
	return strings.Replace(mantissa, "-", "−", 1) + "×10" + Superscript(power)
}

// Superscript writes n raised: ⁻¹².
func Superscript(n int) string { return inDigits(n, []rune("⁰¹²³⁴⁵⁶⁷⁸⁹"), '⁻') }

// Subscript writes n lowered: ₁₂.
func Subscript(n int) string { return inDigits(n, []rune("₀₁₂₃₄₅₆₇₈₉"), '₋') }

func inDigits(n int, digits []rune, minus rune) string {
	return strings.Map(func(r rune) rune {
		if r == '-' {
			return minus
		}
		return digits[r-'0']
	}, strconv.Itoa(n))
}

// Brief writes x to four significant digits or its whole part, without trailing zeros: 0.25, 70.13, 12,346, 3×10⁻⁷.
func Brief(x float64) string {
	size := math.Abs(x)
	if size >= 1e3 && size < 1e7 {
		return Number(x, 0)
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', 3, 64), 64)
	if size < 1e-3 || size >= 1e7 {
		return Scientific(rounded, -1)
	}
	return Number(rounded, -1)
}
