package model

import "iter"

// SampleKL estimates KL(q ‖ p) = 𝔼_q[log q(θ) − log p(θ)] by averaging over draws from q.
// Of p it needs only the log density, so no closed form has to exist.
func SampleKL(q Normal, logP func(float64) float64, draws int, rng *Rand) iter.Seq2[int, *Average] {
	return func(yield func(int, *Average) bool) {
		kl, logPeak := new(Average), q.LogProb(q.Mu)
		if !yield(0, kl) {
			return
		}
		for noise := range rng.NormalRows(draws, 1) {
			eps := noise[0]
			theta, logQ := q.Mu+q.Sigma*eps, logPeak-eps*eps/2
			if kl.Add(logQ - logP(theta)); !yield(kl.N, kl) {
				return
			}
		}
	}
}
