package model

import (
	"iter"
	"math"
)

// ClimbToPeak follows the slope of log p uphill from θ, by Adam.
func ClimbToPeak(p *Mixture, theta float64, steps int, rate float64) iter.Seq2[int, Step] {
	return Descend([]float64{theta}, steps, NewAdam(1, rate), func(theta, grad []float64) float64 {
		logP, slope := p.LogProbSlope(theta[0])
		grad[0] = -slope
		return -logP
	})
}

// Laplace is the bell that sits on a peak and bends as log p does there: σ² = −1 / (log p)″.
// Where log p does not bend downwards, its width is infinite.
func Laplace(p *Mixture, peak float64) Normal {
	return Normal{peak, 1 / math.Sqrt(max(-p.Curvature(peak), 0))}
}
