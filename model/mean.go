package model

import "math"

// UnknownMean is the model yᵢ ~ N(μ, σ²) with the prior μ ~ N(0, τ²). It needs
// only three numbers from the data, however many there are.
type UnknownMean struct {
	N, Mean, Scatter   float64 // the count, ȳ and Σ (yᵢ − ȳ)²
	NoiseVar, PriorVar float64 // σ² and τ²
}

// ELBOTerms is the ELBO in its three parts, or a slope or a change of each.
type ELBOTerms struct{ DataFit, Prior, Entropy float64 }

// Sum adds the three.
func (t ELBOTerms) Sum() float64 { return t.DataFit + t.Prior + t.Entropy }

// Terms is the ELBO of q = N(m, s²):
//
//	𝔼 log p(y | μ) = −N/2 log 2πσ² − Σ ((yᵢ − m)² + s²) / 2σ²
//	𝔼 log p(μ)     = −½ log 2πτ² − (m² + s²) / 2τ²
//	−𝔼 log q(μ)    = ½ log 2πe + log s
func (u UnknownMean) Terms(q Normal) ELBOTerms {
	miss, variance := u.Mean-q.Mu, q.Sigma*q.Sigma
	return ELBOTerms{
		DataFit: -u.N/2*math.Log(2*math.Pi*u.NoiseVar) - (u.Scatter+u.N*(miss*miss+variance))/(2*u.NoiseVar),
		Prior:   -math.Log(2*math.Pi*u.PriorVar)/2 - (q.Mu*q.Mu+variance)/(2*u.PriorVar),
		Entropy: q.Entropy(),
	}
}

// Slopes is each term's gradient, which add up to
//
//	∂ELBO/∂m     = N(ȳ − m)/σ² − m/τ²
//	∂ELBO/∂log s = −Ns²/σ² − s²/τ² + 1
func (u UnknownMean) Slopes(q Normal) (byM, byLogS ELBOTerms) {
	variance := q.Sigma * q.Sigma
	return ELBOTerms{u.N * (u.Mean - q.Mu) / u.NoiseVar, -q.Mu / u.PriorVar, 0},
		ELBOTerms{-u.N * variance / u.NoiseVar, -variance / u.PriorVar, 1}
}

// Change is Terms(to) − Terms(from), without the large constants that would drown it in rounding.
// A parabola changes by its slope half-way, times the distance.
func (u UnknownMean) Change(from, to Normal) ELBOTerms {
	move, widening := to.Mu-from.Mu, to.Sigma-from.Sigma
	halfway, _ := u.Slopes(Normal{Mu: from.Mu + move/2})
	halfVariance := widening * (from.Sigma + to.Sigma) / 2
	entropy := math.Copysign(math.Log1p(math.Abs(widening)/min(from.Sigma, to.Sigma)), widening) // log s′/s
	return ELBOTerms{
		DataFit: halfway.DataFit*move - u.N*halfVariance/u.NoiseVar,
		Prior:   halfway.Prior*move - halfVariance/u.PriorVar,
		Entropy: entropy,
	}
}

// Curvature is −∂²ELBO/∂m² = N/σ² + 1/τ², which is also the posterior's precision.
func (u UnknownMean) Curvature() float64 { return u.N/u.NoiseVar + 1/u.PriorVar }

// Posterior is the exact answer: the q at which both slopes are 0.
func (u UnknownMean) Posterior() Normal {
	return Normal{u.Mean * (u.N / u.NoiseVar / u.Curvature()), 1 / math.Sqrt(u.Curvature())}
}

// LogEvidence is log p(y), from y ~ N(0, σ²I + τ²11ᵀ).
func (u UnknownMean) LogEvidence() float64 {
	logDeterminant := u.N*math.Log(u.NoiseVar) + math.Log1p(u.N*u.PriorVar/u.NoiseVar)
	distance := u.Scatter/u.NoiseVar + u.Mean*u.Mean/(u.NoiseVar/u.N+u.PriorVar)
	return -u.N*logRootTwoPi - (logDeterminant+distance)/2
}
