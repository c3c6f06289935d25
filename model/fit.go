package model

import "iter"

// FitNormal moves q down a loss by Adam, in ψ = (μ, log σ).
func FitNormal(q Normal, loss Objective, steps int, rate float64) iter.Seq2[int, Step] {
	return Descend(q.Psi(), steps, NewAdam(2, rate), loss)
}

// ClosedFormKL is KL(q ‖ p) for a Gaussian p, as a function of ψ.
func ClosedFormKL(p Normal) Objective {
	return func(psi, grad []float64) float64 {
		q := NormalAt(psi)
		grad[0], grad[1] = NormalKLSlope(q, p)
		return NormalKL(q, p)
	}
}

// FitMean takes plain steps μ ← μ − rate · ∂KL/∂μ, and leaves σ as it is.
func FitMean(q, p Normal, steps int, rate float64) iter.Seq2[int, Step] {
	return Descend([]float64{q.Mu}, steps, SGD{rate}, func(mu, grad []float64) float64 {
		q := Normal{mu[0], q.Sigma}
		grad[0], _ = NormalKLSlope(q, p)
		return NormalKL(q, p)
	})
}
