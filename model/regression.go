package model

import "math"

// A Regression is data 𝒟 for the network to explain, as y = f(x) + N(0, σ²) with σ = Noise.
type Regression struct {
	X, Y  []float64
	Noise float64
}

// LogLikelihood is log p(𝒟 | θ) = −n log σ√2π − Σ (f(xᵢ) − yᵢ)² / 2σ².
func (d *Regression) LogLikelihood(theta *Theta) float64 {
	return d.PerfectFit() - d.Misfit(theta, math.Inf(1))
}

// PerfectFit is −n log σ√2π: the log likelihood of a curve through every point.
func (d *Regression) PerfectFit() float64 {
	return -float64(len(d.X)) * (math.Log(d.Noise) + logRootTwoPi)
}

// Misfit is Σ (f(xᵢ) − yᵢ)² / 2σ², or as much of that sum as it takes to pass enough.
// It takes the points from both ends in turn, which shows up a bad curve soonest.
func (d *Regression) Misfit(theta *Theta, enough float64) float64 {
	squares, scale := 0.0, 2*d.Noise*d.Noise
	for i, j := 0, len(d.X)-1; i <= j && squares <= enough*scale; i, j = i+1, j-1 {
		miss := theta.At(d.X[i]) - d.Y[i]
		if squares += miss * miss; i < j {
			miss = theta.At(d.X[j]) - d.Y[j]
			squares += miss * miss
		}
	}
	return squares / scale
}

// MisfitSlope returns the misfit, and writes its gradient by backpropagation. With
// h = tanh(wx + b) for either unit, and r = (f(x) − y) / σ² at each point,
//
//	∂/∂c = Σ r    ∂/∂v = Σ r h    ∂/∂b = v Σ r (1 − h²)    ∂/∂w = v Σ r (1 − h²) x
func (d *Regression) MisfitSlope(theta, grad *Theta) float64 {
	const batch = 24 // points whose hidden values are worked out together
	var room [batch]hiddenUnits
	var squares, w1, w2, b1, b2, v1, v2, c float64
	for xs, ys := d.X, d.Y; len(xs) > 0; {
		units := room[:min(len(xs), batch)]
		theta.hidden(units, xs)
		for i, u := range units {
			miss := theta[4]*u.h1 + theta[5]*u.h2 + (theta[6] - ys[i])
			out1, out2 := miss*u.h1, miss*u.h2
			in1, in2 := miss-out1*u.h1, miss-out2*u.h2
			v1, b1, w1 = v1+out1, b1+in1, w1+in1*xs[i]
			v2, b2, w2 = v2+out2, b2+in2, w2+in2*xs[i]
			c, squares = c+miss, squares+miss*miss
		}
		xs, ys = xs[len(units):], ys[len(units):]
	}
	precision := 1 / (d.Noise * d.Noise)
	by1, by2 := precision*theta[4], precision*theta[5]
	grad[0], grad[1], grad[2], grad[3] = by1*w1, by2*w2, by1*b1, by2*b2
	grad[4], grad[5], grad[6] = precision*v1, precision*v2, precision*c
	return precision * squares / 2
}

// Loss is the Objective misfit + ½ Σ θⱼ², which is −log p(𝒟 | θ) − log p(θ) less its constants.
func (d *Regression) Loss(params, grad []float64) float64 {
	theta, slope := (*Theta)(params), (*Theta)(grad)
	loss := d.MisfitSlope(theta, slope)
	for j, parameter := range theta {
		slope[j] += parameter
	}
	return loss + theta.Decay()
}
