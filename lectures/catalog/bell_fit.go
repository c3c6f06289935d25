package catalog

import (
	"math"

	"vitui/lectures/demo"
	"vitui/lectures/figure"
	"vitui/model"
)

// A bellFit is a Gaussian q on its way down a KL.
type bellFit struct {
	q  model.Normal
	kl float64
}

func bellFitAt(step model.Step) bellFit { return bellFit{model.NormalAt(step.Params), step.Loss} }

// klAt is a KL's value at q.
func klAt(kl model.Objective, q model.Normal) float64 { return kl(q.Psi(), make([]float64, 2)) }

// atRest reports whether q is within about 0.01 nats of a minimum of the KL.
// The slope in μ is taken per width of q, which frees the test of θ's units.
func atRest(kl model.Objective, q model.Normal) bool {
	grad := make([]float64, 2)
	kl(q.Psi(), grad)
	return math.Hypot(q.Sigma*grad[0], grad[1]) < 0.15
}

// bellResults are a fit's mu, sigma and kl, with a suffix to their names.
func bellResults[K, S any](suffix, whose string, of func(K, S) bellFit) []demo.Result[K, S] {
	return []demo.Result[K, S]{
		demo.Scalar("mu"+suffix, "the mean of "+whose, 2, func(k K, s S) float64 { return of(k, s).q.Mu }),
		demo.Scalar("sigma"+suffix, "the width of "+whose, 2, func(k K, s S) float64 { return of(k, s).q.Sigma }),
		demo.Scalar("kl"+suffix, "its KL, in nats", 3, func(k K, s S) float64 { return of(k, s).kl }),
	}
}

// bellAndStart is q, over a trace of where it began.
func bellAndStart(x figure.Axis, start, q model.Normal) []figure.Layer {
	return []figure.Layer{bell("start", figure.Muted, figure.Dotted, x, start), bell("q", figure.Q, figure.Solid, x, q)}
}
