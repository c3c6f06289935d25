package catalog

import (
	"strings"
	"testing"

	"vitui/lectures/demo"
)

// TestGaussianClosedForms holds the results that the reference cases lack.
func TestGaussianClosedForms(t *testing.T) {
	for _, c := range []struct{ settings, result, want string }{
		{"", "area", "0.349"},
		{"first=p", "area", "0.932"},
		{"bars=0", "area", "0.000"},
		{"", "terms", "(0.693, 0.125, 0.031, −0.500)"},
		{"", "kl_widths", "0.318"},
		{"", "kl_rival", "0.069"},
		{"preset=q2", "kl_qp", "0.069"},
		{"preset=narrow", "area", "1.129"},
		{"preset=narrow first=p", "area", "10.391"},
		{"sigma=0.25", "peak", "1.596"},
		{"", "within_sigma", "0.683"},
	} {
		if got, _ := finish(t, "gaussian-kl", strings.Fields(c.settings)...).At(demo.End).Result(c.result); got.String() != c.want {
			t.Errorf("%q: %s is %s, want %s", c.settings, c.result, got, c.want)
		}
	}
}
