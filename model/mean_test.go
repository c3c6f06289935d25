package model

import (
	"math"
	"testing"
)

func someUnknownMean(rng *Rand) (UnknownMean, Normal) {
	size := func() float64 { return math.Exp(rng.Normal()) }
	return UnknownMean{math.Ceil(10 * size()), 3 * rng.Normal(), size(), size(), size()}, Normal{rng.Normal(), size()}
}

func TestTheMeansELBOAndKLAddUpToTheEvidence(t *testing.T) {
	rng := NewRand(2)
	for range 200 {
		u, q := someUnknownMean(rng)
		near(t, "ELBO + KL", u.Terms(q).Sum()+NormalKL(q, u.Posterior()), u.LogEvidence(), 1e-10)
	}
}

func TestEachTermsSlopeAndChange(t *testing.T) {
	rng := NewRand(3)
	for _, term := range []func(ELBOTerms) float64{
		func(t ELBOTerms) float64 { return t.DataFit },
		func(t ELBOTerms) float64 { return t.Prior },
		func(t ELBOTerms) float64 { return t.Entropy },
	} {
		u, q := someUnknownMean(rng)
		checkGradient(t, func(psi, grad []float64) float64 {
			byM, byLogS := u.Slopes(NormalAt(psi))
			grad[0], grad[1] = term(byM), term(byLogS)
			return term(u.Terms(NormalAt(psi)))
		}, q.Psi())
		to := u.Posterior()
		near(t, "the change", term(u.Change(q, to)), term(u.Terms(to))-term(u.Terms(q)), 1e-10)
	}
}

func TestTheAscentNeverLowersTheELBO(t *testing.T) {
	rng := NewRand(4)
	for range 50 {
		u, q := someUnknownMean(rng)
		before := math.Inf(-1)
		for n, search := range u.Ascend(q, 1, 50, math.Exp(2*rng.Normal())) {
			elbo := u.Terms(search.Q).Sum()
			if elbo < before-1e-9 {
				t.Fatalf("%+v: the ELBO fell from %v to %v at step %d", u, before, elbo, n)
			}
			before = elbo
		}
	}
}
