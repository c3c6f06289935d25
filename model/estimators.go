package model

import (
	"iter"
	"math"
	"slices"
)

// NonnegativeTerm is r − 1 − log r, for r = p(θ)/q(θ). Under q its mean is KL(q ‖ p), as
// that of −log r is, since 𝔼_q[r] = 1. Only rounding could take it below 0.
func NonnegativeTerm(logR float64) float64 { return math.Abs(exp(logR) - 1 - logR) }

// A Contest holds the estimates that two estimators have made from the same number of draws.
type Contest struct {
	Draws              int
	Plain, Nonnegative Average
}

// CompareEstimators estimates KL(q ‖ p) again and again in both ways, from the same draws.
// Each repeat is read off at every one of sizes, which ascend.
func CompareEstimators(q, p Normal, sizes []int, repeats int, rng *Rand) iter.Seq2[int, []Contest] {
	return func(yield func(int, []Contest) bool) {
		contests := make([]Contest, len(sizes))
		for i, size := range sizes {
			contests[i].Draws = size
		}
		if !yield(0, contests) {
			return
		}
		logP, logPeak := p.LogDensity(), q.LogProb(q.Mu)
		var plain, nonnegative float64 // this repeat's sums
		var drawn, next, repeat int
		for noise := range rng.NormalRows(repeats*slices.Max(sizes), 1) {
			eps := noise[0]
			logR := logP(q.Mu+q.Sigma*eps) - (logPeak - eps*eps/2)
			plain, nonnegative = plain-logR, nonnegative+NonnegativeTerm(logR)
			if drawn++; drawn < sizes[next] {
				continue
			}
			contests[next].Plain.Add(plain / float64(drawn))
			contests[next].Nonnegative.Add(nonnegative / float64(drawn))
			if next++; next < len(sizes) {
				continue
			}
			plain, nonnegative, drawn, next = 0, 0, 0, 0
			if repeat++; !yield(repeat, contests) {
				return
			}
		}
	}
}

// NonnegativeSD is the standard deviation of NonnegativeTerm for one draw from q = N(μ, σ²), with p = N(m, s²):
//
//	Var[r − log r] = Var[r] + Var[log r] − 2 Cov[r, log r]
//	Var[r]         = σ² / (s √(2σ² − s²)) · exp((μ − m)² / (2σ² − s²)) − 1, or ∞ if s² ≥ 2σ²
//	Cov[r, log r]  = KL(p ‖ q) + KL(q ‖ p)
func NonnegativeSD(q, p Normal) float64 {
	room, shift := 2*q.Sigma*q.Sigma-p.Sigma*p.Sigma, q.Mu-p.Mu
	if room <= 0 {
		return math.Inf(1)
	}
	ofR := q.Sigma*q.Sigma/(p.Sigma*math.Sqrt(room))*math.Exp(shift*shift/room) - 1
	sd := LogRatioSD(q, p)
	return math.Sqrt(max(0, ofR+sd*sd-2*(NormalKL(p, q)+NormalKL(q, p))))
}
