package model

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"
)

// A GammaDraw is an x from Gamma(a), with its log and ∂ log x/∂a.
type GammaDraw struct{ Value, Log, LogByShape float64 }

// A GammaSampler makes draws that can be differentiated by the shape a, though no formula
// like μ + σε makes them. It holds the draw's cumulative probability F(x; a) fixed instead,
// which gives ∂x/∂a = −(∂F/∂a) / density: implicit reparameterisation (Figurnov et al., 2018).
type GammaSampler struct {
	gamma distuv.Gamma
	terms [gammaTerms]struct{ reciprocal, digamma float64 } // 1/(a + k) and digamma(a + k + 1)
}

const (
	largeShape = 100 // above it the series is long, and an expansion in 1/a takes over
	gammaTerms = 256 // enough for the series, up to that shape
)

// Reset prepares for a shape, and reports whether floating point can draw from it.
func (s *GammaSampler) Reset(shape float64, source rand.Source) bool {
	s.gamma = distuv.Gamma{Alpha: shape, Beta: 1, Src: source}
	digamma := mathext.Digamma(shape)
	for k := range s.terms {
		reciprocal := 1 / (shape + float64(k))
		digamma += reciprocal
		s.terms[k].reciprocal, s.terms[k].digamma = reciprocal, digamma
	}
	return 1e-3 < shape && shape < 1e12
}

// Draw makes one draw.
func (s *GammaSampler) Draw() GammaDraw { return s.at(s.gamma.Rand()) }

// at differentiates F(x; a) = e^−x Σₖ x^(a+k) / Γ(a + k + 1) term by term:
// ∂ log x/∂a = Σₖ (digamma(a + k + 1) − log x) · xᵏ / a(a + 1)…(a + k).
func (s *GammaSampler) at(x float64) GammaDraw {
	a, draw := s.gamma.Alpha, GammaDraw{Value: x, Log: math.Log(x)}
	if a > largeShape {
		draw.LogByShape = 1/a + 1/(6*a*a)
		if x != a {
			draw.LogByShape = math.Log1p((x-a)/a)/(x-a) + 1/(6*a*a)
		}
		return draw
	}
	weight, negligible := 1/x, 1e-9/a
	for _, term := range &s.terms {
		weight *= x * term.reciprocal
		draw.LogByShape += weight * (term.digamma - draw.Log)
		if weight < negligible {
			break
		}
	}
	return draw
}
