package model

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/mathext/prng"
)

func TestNormalsArePyTorchs(t *testing.T) {
	near(t, "randn(7)[0] from seed 11", NewRand(11).Normals(make([]float64, 7))[0], 0.7376294517619426, 1e-13)
	near(t, "randn(140)[1] from seed 12", NewRand(12).Normals(make([]float64, 140))[1], 1.3938455723319432, 1e-13)
	near(t, "randn(140)[139] from seed 12", NewRand(12).Normals(make([]float64, 140))[139], -3.2829679762968245, 1e-13)
}

func TestUniformsAreMT19937s(t *testing.T) {
	for _, seed := range []int{0, 1, -1, 5489, 1<<32 + 7} {
		rng, reference := NewRand(seed), prng.NewMT19937()
		reference.Seed(uint64(seed))
		for i, got := range append([]float64{rng.Uniform()}, rng.Uniforms(make([]float64, 2000))...) {
			if want := float64(reference.Uint64()&(1<<53-1)) / (1 << 53); got != want {
				t.Fatalf("uniform %d from seed %d is %v, want %v", i, seed, got, want)
			}
		}
	}
}

func TestNormalRowsAreOneArray(t *testing.T) {
	for _, width := range []int{1, 2, 7} {
		for rows := range 140 {
			var got []float64
			streamed, whole := NewRand(rows), NewRand(rows)
			for row := range streamed.NormalRows(rows, width) {
				got = append(got, row...)
			}
			if !slices.Equal(got, whole.Normals(make([]float64, rows*width))) || streamed.Normal() != whole.Normal() {
				t.Errorf("%d rows of %d differ from one array", rows, width)
			}
		}
	}
}
