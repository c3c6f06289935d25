package model

import "math"

// A NetworkQ is a Gaussian q over the network's parameters: θ = μ + Lε, with ε from N(0, I)
// and L lower triangular. A mean-field q has only L's diagonal, the seven widths.
type NetworkQ struct {
	Mu   Theta
	L    [NetworkSize]Theta
	Full bool // L has entries below its diagonal
}

// The lengths of ψ, the numbers that are optimised: μ, then the log of L's
// diagonal, then for a full covariance the rest of L by rows.
const (
	MeanFieldSize = 2 * NetworkSize
	FullSize      = MeanFieldSize + NetworkSize*(NetworkSize-1)/2
)

// NetworkQAt reads ψ.
func NetworkQAt(psi []float64) *NetworkQ {
	q := &NetworkQ{Mu: Theta(psi), Full: len(psi) == FullSize}
	tilt := psi[MeanFieldSize:]
	for j := range q.L {
		tilt = tilt[copy(q.L[j][:j], tilt):]
		q.L[j][j] = math.Exp(psi[NetworkSize+j])
	}
	return q
}

// Draw is the reparameterised draw θ = μ + Lε.
func (q *NetworkQ) Draw(eps, theta *Theta) {
	for j := range theta {
		theta[j] = q.Mu[j] + q.L[j][j]*eps[j]
	}
	for j := 1; q.Full && j < NetworkSize; j++ {
		for k := range j {
			theta[j] += q.L[j][k] * eps[k]
		}
	}
}

// Covariance is entry (j, k) of Σ = LLᵀ.
func (q *NetworkQ) Covariance(j, k int) (sum float64) {
	for i := range q.L[j] {
		sum += q.L[j][i] * q.L[k][i]
	}
	return sum
}

// Marginal is the bell of parameter j alone.
func (q *NetworkQ) Marginal(j int) Normal { return Normal{q.Mu[j], math.Sqrt(q.Covariance(j, j))} }

// Correlation is that of parameters j and k.
func (q *NetworkQ) Correlation(j, k int) float64 {
	if c := q.Covariance(j, k); c != 0 {
		return c / q.Marginal(j).Sigma / q.Marginal(k).Sigma
	}
	return 0
}

// KLToPrior is KL(q ‖ N(0, I)) = Σⱼ (Σⱼⱼ + μⱼ² − 1)/2 − log Lⱼⱼ.
func (q *NetworkQ) KLToPrior() (kl float64) {
	for j, mu := range q.Mu {
		kl += (q.Covariance(j, j)+mu*mu-1)/2 - math.Log(q.L[j][j])
	}
	return kl
}
