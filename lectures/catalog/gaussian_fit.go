package catalog

import (
	"vitui/lectures/dataset"
	"vitui/lectures/demo"
	"vitui/lectures/figure"
	"vitui/model"
)

type (
	fitKnobs struct {
		start model.Normal
		steps int
		rate  float64
	}
	fitState struct {
		q             model.Normal
		kl, peakSigma float64
	}
	fitTrace = demo.Trace[fitKnobs, fitState]
)

var gaussianFit = demo.Define(demo.Spec[fitKnobs, fitState]{
	About: demo.About{
		Name: "gaussian-fit", Summary: "Adam moves a Gaussian q onto p = N(1, 4²)",
		Source: []string{"fit.go", "descend.go", "normal.go"},
		Show:   []string{"bells", "loss"}, Pace: demo.Early,
	},
	Knobs: func(k *fitKnobs, _ *dataset.Table) []demo.Knob {
		return []demo.Knob{
			meanKnob(&k.start.Mu, "mu", "start μ", 4),
			widthKnob(&k.start.Sigma, "sigma", "start σ", 0.5),
			countKnob(&k.steps, "steps", 200, 0, 1e7),
			rateKnob(&k.rate, 0.05),
		}
	},
	Steps: func(k fitKnobs) int { return k.steps },
	Run:   runGaussianFit,
	Results: []demo.Result[fitKnobs, fitState]{
		demo.Scalar("mu", "the mean of q", 2, func(_ fitKnobs, s fitState) float64 { return s.q.Mu }),
		demo.Scalar("sigma", "the width of q", 2, func(_ fitKnobs, s fitState) float64 { return s.q.Sigma }),
		demo.Scalar("kl", "KL(q ‖ p), in nats", 3, func(_ fitKnobs, s fitState) float64 { return s.kl }),
		demo.Scalar("peak_sigma", "the greatest width so far", 2, func(_ fitKnobs, s fitState) float64 { return s.peakSigma }),
	},
	Views: []demo.View[fitKnobs, fitState]{{Name: "bells", Draw: fitBells}, {Name: "loss", Draw: fitLoss}},
})

func runGaussianFit(k fitKnobs, job *demo.Job[fitState]) {
	course := descent{planned: k.steps}
	states := func(yield func(int, fitState) bool) {
		var now fitState
		for n, step := range model.FitNormal(k.start, target, k.steps, k.rate) {
			course.observe(n, step.Loss)
			q := model.NormalAt(step.Params)
			if now = (fitState{q, step.Loss, max(now.peakSigma, q.Sigma)}); !yield(n, now) {
				return
			}
		}
	}
	last, _ := demo.Follow(job, states, func(s fitState) fitState { return s })
	judge(job, course, last.kl < 0.01)
}

func fitBells(t fitTrace) figure.Figure {
	x := figure.Axis{Label: "θ", Min: -10, Max: 12}
	return figure.Plot{Title: "q and p", X: x, Y: figure.Axis{Label: "density", Max: 0.4}, Layers: []figure.Layer{
		bell("p", figure.P, figure.Dashed, x, target),
		bell("q", figure.Q, figure.Solid, x, t.Now.q),
	}}
}

func fitLoss(t fitTrace) figure.Figure {
	return figure.Plot{Title: "The loss", X: stepAxis(t, "step"), Y: figure.Axis{Label: "nats", Min: 1e-4, Max: 10, Log: true}, Layers: []figure.Layer{
		history(t, "KL(q ‖ p)", figure.Loss, figure.Solid, func(s fitState) float64 { return s.kl }),
	}}
}
