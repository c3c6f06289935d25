package model

import "iter"

// FitNormal moves q onto p by Adam, down the closed-form KL(q ‖ p) in ψ = (μ, log σ).
func FitNormal(q, p Normal, steps int, rate float64) iter.Seq2[int, Step] {
	return Descend(q.Psi(), steps, NewAdam(2, rate), func(psi, grad []float64) float64 {
		q := NormalAt(psi)
		grad[0], grad[1] = NormalKLSlope(q, p)
		return NormalKL(q, p)
	})
}
