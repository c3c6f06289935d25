package catalog

import (
	"testing"
)

// TestDiscreteClosedForms holds the results that the reference cases lack.
func TestDiscreteClosedForms(t *testing.T) {
	const grades = "discrete-kl p=0.4,0.1,0.5 q=0.1,0.4,0.5 unit=nats"
	for _, c := range []struct{ run, result, want string }{
		{"surprise days=5", "sunny_chance", "0.59"},
		{"surprise days=5", "sunny_bits", "0.76"},
		{"surprise days=5", "mixed_bits", "3.93"},
		{"entropy-curve", "entropy_bits", "0.47"},
		{"entropy-curve p=0.5", "entropy_bits", "1.00"},
		{"entropy-curve p=1", "terms", "(0.00, 0.00)"},
		{"prefix-decode", "stream", "01011010"},
		{"prefix-decode", "decoded", "sunny, cloudy, rainy, sunny, cloudy"},
		{"prefix-decode preset=ambiguous", "readings", "4"},
		{"prefix-decode preset=uniform days=8", "bits", "16"},
		{"huffman p=1,0,0", "codes", "1, 00, 01"},
		{"two-codes", "expected_extra", "250"},
		{grades, "kl_bits", "0.60"},
		{grades, "typical_ratio", "1.52"},
		{grades, "plain_average", "0.00"},
		{"discrete-kl p=1,0,0 q=0,1,0", "terms", "(∞, 0.00, 0.00)"},
		{"discrete-kl p=1,0,0 q=0,1,0", "ratios", "(∞, 0.00, 1.00)"},
		{"discrete-kl names=heads,tails p=1/4,1/4,1/4,1/4 q=1/2,1/4,1/8,1/8", "kl_pq", "0.25"},
		{"discrete-sampling q=0,0.5,0.5", "estimate", "∞"},
	} {
		holdResult(t, c.run, c.result, c.want)
	}
}
