package model

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
)

func TestEveryRouteToTheNormalKLAgrees(t *testing.T) {
	rng := NewRand(26)
	someBell := func() Normal { return Normal{3 * rng.Normal(), math.Exp(rng.Normal())} }
	for range 50 {
		q, p := someBell(), someBell()
		var area float64
		for _, sum := range KLByBars(q, p, q.Mu-8*q.Sigma, q.Mu+8*q.Sigma, 100) {
			area = sum
		}
		near(t, "the area", area, NormalKL(q, p), 1e-9)
		near(t, "the terms' sum", floats.Sum(NormalKLTerms(q, p)), NormalKL(q, p), 1e-12)
	}
}
