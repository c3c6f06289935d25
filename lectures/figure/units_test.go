package figure_test

import (
	"testing"

	"vitui/lectures/figure"
)

func TestInUnits(t *testing.T) {
	for want, c := range map[string]struct{ x, unit float64 }{
		"2.526": {2.52561, 1}, "70.99": {70.98891, 13}, "2,390,455": {2390455.3, 490000}, "0.000": {0, 1},
		"5.000124×10¹²": {5.00012356949e12, 8.5e8}, "−1.05×10⁻¹⁰": {-1.0506e-10, 2.3e-9}, "0": {1e-20, 1e-9},
	} {
		if got := figure.InUnits(c.x, c.unit, 3); got != want {
			t.Errorf("%g in units of %g is %s, not %s", c.x, c.unit, got, want)
		}
	}
}
