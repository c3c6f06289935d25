package model

import (
	"iter"
	"math"
)

// FitNetworkQ is variational inference: Adam moves ψ up the ELBO, which fresh draws estimate at each step.
func FitNetworkQ(data *Regression, psi []float64, draws int, plan Schedule, rng *Rand) iter.Seq2[int, Step] {
	return Descend(psi, plan.Steps, plan.adam(len(psi)), NegativeELBO(data, rng.NormalRows(draws, NetworkSize)))
}

// NegativeELBO is the loss KL(q ‖ prior) − E_q[log p(𝒟 | θ)], with the expectation taken
// over θ = μ + Lε for each ε of noise. If g is the misfit's gradient at θ, the chain rule
// and the KL's closed form give
//
//	∂/∂μⱼ = E[gⱼ] + μⱼ    ∂/∂Lⱼₖ = E[gⱼ εₖ] + Lⱼₖ    ∂/∂log Lⱼⱼ = Lⱼⱼ (E[gⱼ εⱼ] + Lⱼⱼ) − 1
func NegativeELBO(data *Regression, noise iter.Seq[[]float64]) Objective {
	// These outlive a call so that a step allocates nothing.
	var q NetworkQ
	var sums [FullSize]float64 // of gⱼ and gⱼ εₖ, in ψ's order
	var misfit Average
	addDraw := func(row []float64) bool {
		var theta, g Theta
		eps := (*Theta)(row)
		q.Draw(eps, &theta)
		misfit.Add(data.MisfitSlope(&theta, &g))
		for j := range g {
			sums[j] += g[j]
			sums[NetworkSize+j] += g[j] * eps[j]
		}
		for j, i := 1, MeanFieldSize; q.Full && j < NetworkSize; j++ {
			for k := 0; k < j; k, i = k+1, i+1 {
				sums[i] += g[j] * eps[k]
			}
		}
		return true
	}
	perfect := data.PerfectFit()
	return func(psi, grad []float64) float64 {
		q, sums, misfit = *NetworkQAt(psi), [FullSize]float64{}, Average{}
		noise(addDraw)
		for i := range grad {
			mean := sums[i] / float64(misfit.N)
			if j := i - NetworkSize; 0 <= j && j < NetworkSize {
				grad[i] = q.L[j][j]*(mean+q.L[j][j]) - 1
			} else {
				grad[i] = mean + psi[i]
			}
		}
		return q.KLToPrior() - (perfect - misfit.Mean())
	}
}

// NetworkQStart is ψ for a narrow mean-field q, at a random place near zero.
func NetworkQStart(rng *Rand) []float64 {
	psi := make([]float64, MeanFieldSize)
	for j, draw := range PriorDraw(rng) {
		psi[j], psi[NetworkSize+j] = draw/2, math.Log(0.1)
	}
	return psi
}

// ScoreNetworkQ estimates the ELBO at ψ, and about how much higher its nearest peak is. Were
// the posterior Gaussian, ∂/∂log Lₖₖ would be r − 1, where r is how many times too large q's
// variance is; and the gain would be the KL from q to where the gradient points.
func ScoreNetworkQ(data *Regression, psi []float64, noise iter.Seq[[]float64]) (elbo, leftToGain float64) {
	q, grad := NetworkQAt(psi), make([]float64, len(psi))
	elbo = -NegativeELBO(data, noise)(psi, grad)
	for k := range NetworkSize {
		pull, r := 0.0, max(1+grad[NetworkSize+k], 1e-9)
		for j := range NetworkSize {
			pull += q.L[j][k] * grad[j]
		}
		leftToGain += (pull*pull/r + r - 1 - math.Log(r)) / 2
	}
	return elbo, leftToGain
}
