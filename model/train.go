package model

import (
	"iter"
	"math"

	"gonum.org/v1/gonum/mat"
)

// Train is ordinary training: Adam takes θ from start down the loss, towards a peak of the posterior.
func Train(data *Regression, start Theta, plan Schedule) iter.Seq2[int, Step] {
	return Descend(start[:], plan.Steps, plan.adam(NetworkSize), data.Loss)
}

// A Schedule is how long Adam runs, and at what rate.
type Schedule struct {
	Steps   int
	Rate    float64
	Cooling float64 // the rate falls by this factor over the second half; 1 keeps it constant
}

func (s Schedule) adam(size int) Rule {
	adam := NewAdam(size, s.Rate)
	if s.Cooling <= 1 {
		return adam
	}
	return &cooling{Adam: adam, wait: s.Steps / 2, factor: math.Pow(s.Cooling, -2/float64(s.Steps))}
}

// cooling lets Adam come to rest in a valley that is narrower than its first steps.
type cooling struct {
	*Adam
	wait   int
	factor float64
}

func (c *cooling) Update(params, grad []float64) {
	if c.wait--; c.wait < 0 {
		c.rate *= c.factor
	}
	c.Adam.Update(params, grad)
}

// Curvature is the Gauss–Newton estimate of the loss's Hessian: H = I + Σ ∇f(xᵢ) ∇f(xᵢ)ᵀ / σ².
func (d *Regression) Curvature(theta *Theta) *mat.SymDense {
	var slope Theta
	sums := make([]float64, NetworkSize*NetworkSize)
	point := Regression{X: []float64{0}, Y: []float64{0}, Noise: 1}
	for _, x := range d.X {
		point.X[0], point.Y[0] = x, theta.At(x)-1 // at a point that is missed by 1, the misfit's slope is ∇f
		point.MisfitSlope(theta, &slope)
		for j := range slope {
			for k := j; k < NetworkSize; k++ {
				sums[j*NetworkSize+k] += slope[j] * slope[k] / (d.Noise * d.Noise)
			}
		}
	}
	for j := range NetworkSize {
		sums[j*NetworkSize+j]++
	}
	return mat.NewSymDense(NetworkSize, sums)
}

// LeftToGain is ½ ∇ᵀ H⁻¹ ∇: about how far the loss at θ lies above the nearest minimum.
func (d *Regression) LeftToGain(theta Theta) float64 {
	grad := mat.NewVecDense(NetworkSize, nil)
	d.Loss(theta[:], grad.RawVector().Data)
	var factors mat.Cholesky
	var newton mat.VecDense
	if !factors.Factorize(d.Curvature(&theta)) || factors.SolveVecTo(&newton, grad) != nil {
		return math.Inf(1)
	}
	return mat.Dot(grad, &newton) / 2
}
