package model

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats/scalar"
)

// near fails the test unless got is within tolerance of want, absolutely or relatively.
func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if got != want && !scalar.EqualWithinAbsOrRel(got, want, tolerance, tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// checkGradient holds an objective's gradient at params to central differences.
func checkGradient(t *testing.T, loss Objective, params []float64) {
	t.Helper()
	got, scratch := make([]float64, len(params)), make([]float64, len(params))
	loss(slices.Clone(params), got)
	value := func(at []float64) float64 { return loss(at, scratch) }
	for i, want := range fd.Gradient(nil, value, params, &fd.Settings{Formula: fd.Central}) {
		if !scalar.EqualWithinAbsOrRel(got[i], want, 1e-5, 1e-5) {
			t.Errorf("gradient[%d] at %v is %v, but finite differences give %v", i, params, got[i], want)
		}
	}
}

func TestNormalKLSlope(t *testing.T) {
	p := Normal{1, 4}
	checkGradient(t, func(psi, grad []float64) float64 {
		grad[0], grad[1] = NormalKLSlope(NormalAt(psi), p)
		return NormalKL(NormalAt(psi), p)
	}, Normal{-2, 0.7}.Psi())
}
