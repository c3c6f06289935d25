package model

import "math"

// A Bump is one bell of a mixture, and the chance of picking it.
type Bump struct {
	Weight float64
	Normal
}

// A Mixture is p(θ) = Σₖ wₖ N(θ; mₖ, sₖ²).
type Mixture struct {
	Bumps []Bump
	terms []bumpTerm
}

// A bumpTerm gives log wₖ N(θ; mₖ, sₖ²) as logPeak − precision · (θ − centre)² / 2.
type bumpTerm struct{ centre, precision, logPeak float64 }

// NewMixture mixes bumps whose weights add to 1.
func NewMixture(bumps ...Bump) *Mixture {
	m := &Mixture{bumps, make([]bumpTerm, len(bumps))}
	for k, b := range bumps {
		m.terms[k] = bumpTerm{b.Mu, 1 / (b.Sigma * b.Sigma), math.Log(b.Weight) + b.LogProb(b.Mu)}
	}
	return m
}

// LogProbSlope is log p(θ) and its derivative, which is the average of the bumps' own
// slopes (mₖ − θ)/sₖ², each weighted by its share of p(θ). The sum is taken in units of
// its largest term, so it is finite even where every bell underflows.
func (m *Mixture) LogProbSlope(theta float64) (logP, slope float64) {
	const negligible = 37 // nats: a term so far below the largest changes no bit of the sum
	largest, sum := math.Inf(-1), 1.0
	for _, t := range m.terms {
		own := (t.centre - theta) * t.precision
		switch log := t.logPeak - own*(t.centre-theta)/2; {
		case log > largest+negligible:
			largest, sum, slope = log, 1, own
		case log > largest:
			shrink := math.Exp(largest - log)
			largest, sum, slope = log, sum*shrink+1, slope*shrink+own
		case log > largest-negligible:
			share := math.Exp(log - largest)
			sum, slope = sum+share, slope+share*own
		}
	}
	if sum == 1 {
		return largest, slope
	}
	return largest + math.Log(sum), slope / sum
}

// LogProb is log p(θ).
func (m *Mixture) LogProb(theta float64) float64 {
	logP, _ := m.LogProbSlope(theta)
	return logP
}

// Prob is the density at θ.
func (m *Mixture) Prob(theta float64) float64 { return math.Exp(m.LogProb(theta)) }

// Curvature is the second derivative of log p: p″/p − (p′/p)².
func (m *Mixture) Curvature(theta float64) float64 {
	logP, slope := m.LogProbSlope(theta)
	curvature := -slope * slope
	for _, t := range m.terms {
		own := (t.centre - theta) * t.precision
		share := math.Exp(t.logPeak - own*(t.centre-theta)/2 - logP)
		curvature += share * (own*own - t.precision)
	}
	return curvature
}

// Moments is the bell that has the mixture's mean and variance.
func (m *Mixture) Moments() Normal {
	var mean, variance float64
	for _, b := range m.Bumps {
		mean += b.Weight * b.Mu
	}
	for _, b := range m.Bumps {
		variance += b.Weight * (b.Sigma*b.Sigma + (b.Mu-mean)*(b.Mu-mean))
	}
	return Normal{mean, math.Sqrt(variance)}
}

// Entropy is −𝔼[log p(θ)], integrated a bump at a time.
func (m *Mixture) Entropy() (entropy float64) {
	for _, b := range m.Bumps {
		logP, _, _ := ExpectLogProb(b.Normal, m)
		entropy -= b.Weight * logP
	}
	return entropy
}
