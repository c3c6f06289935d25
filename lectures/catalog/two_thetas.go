package catalog

import (
	"math"

	"vitui/lectures/dataset"
	"vitui/lectures/demo"
	"vitui/lectures/figure"
	"vitui/model"
)

type (
	thetasKnobs struct {
		netKnobs
		seed int
	}
	// A scoredTheta has the log likelihood of the points counted so far.
	scoredTheta struct {
		theta  model.Theta
		logLik float64
	}
	thetasState struct{ a, b scoredTheta }
	thetasTrace = demo.Trace[thetasKnobs, thetasState]
)

var twoThetas = demo.Define(demo.Spec[thetasKnobs, thetasState]{
	About: demo.About{
		Name: "two-thetas", Summary: "The trained θ_A and a θ_B from the prior, scored point by point",
		Source: []string{"regression.go", "network.go"}, Columns: 2,
		Show: []string{"curves", "scores"}, Unit: "point", Frames: 200,
	},
	Knobs: func(k *thetasKnobs, table *dataset.Table) []demo.Knob {
		return []demo.Knob{demo.Seed(&k.seed, 11), k.bind(table)}
	},
	Check: func(k thetasKnobs) error { return k.checkRows(thetaAPasses, "") },
	Steps: func(k thetasKnobs) int { return k.rows() },
	Run:   runTwoThetas,
	Results: []demo.Result[thetasKnobs, thetasState]{
		demo.Scalars("theta_b", "θ_B: w₁, w₂, b₁, b₂, v₁, v₂, c", 2, func(_ thetasKnobs, s thetasState) []float64 { return s.b.theta[:] }),
		demo.Scalar("log_lik_a", "log p(𝒟 | θ_A)", 2, func(_ thetasKnobs, s thetasState) float64 { return s.a.logLik }),
		demo.Scalar("log_lik_b", "log p(𝒟 | θ_B)", 2, func(_ thetasKnobs, s thetasState) float64 { return s.b.logLik }),
		demo.Scalar("log_lik_gap", "the first less the second", 0, func(_ thetasKnobs, s thetasState) float64 { return s.a.logLik - s.b.logLik }),
		demo.Scalar("log_posterior_ratio", "log p(θ_A | 𝒟) / p(θ_B | 𝒟)", 0, func(_ thetasKnobs, s thetasState) float64 { return s.a.logJoint() - s.b.logJoint() }),
	},
	Views: []demo.View[thetasKnobs, thetasState]{
		{Name: "curves", Draw: thetasCurves}, {Name: "scores", Draw: thetasScores}, {Name: "noise", Draw: thetasNoise},
	},
})

func runTwoThetas(k thetasKnobs, job *demo.Job[thetasState]) {
	now := thetasState{scoredTheta{theta: thetaA(job, k.netKnobs)}, scoredTheta{theta: model.PriorDraw(model.NewRand(k.seed))}}
	points := func(yield func(int, *thetasState) bool) {
		point, toOwnUnits := k.regression(), -math.Log(k.data.y.size)
		for i := 0; yield(i, &now) && i < k.rows(); i++ {
			point.X, point.Y = k.data.xs[i:i+1], k.data.ys[i:i+1]
			now.a.logLik += point.LogLikelihood(&now.a.theta) + toOwnUnits
			now.b.logLik += point.LogLikelihood(&now.b.theta) + toOwnUnits
		}
	}
	demo.Follow(job, points, func(s *thetasState) thetasState { return *s })
}

func (s scoredTheta) logJoint() float64 { return s.logLik + s.theta.LogPrior() }

func thetasCurves(t thetasTrace) figure.Figure {
	data := t.Knobs.data
	misses := figure.Line{Name: "missed by " + thetaBName, Color: figure.Loss, Stroke: figure.Dotted}
	for _, row := range thetasCounted(t) {
		x := data.x.own(data.xs[row])
		misses.X = append(misses.X, x, x, math.NaN())
		misses.Y = append(misses.Y, data.y.own(data.ys[row]), data.y.own(t.Now.b.theta.At(data.xs[row])), math.NaN())
	}
	return data.plot("Trained, and drawn at random", misses,
		data.curve(thetaAName, figure.P, figure.Solid, t.Now.a.theta), data.curve(thetaBName, figure.Noise, figure.Dashed, t.Now.b.theta))
}

// thetasCounted returns the rows that are scored by now, of a few that are spread over the data.
func thetasCounted(t thetasTrace) (rows []int) {
	shown := t.Knobs.data.shown
	for i := 0; i < len(shown) && shown[i] < t.Step; i += len(shown)/25 + 1 {
		rows = append(rows, shown[i])
	}
	return rows
}

func thetasScores(t thetasTrace) figure.Figure {
	row := func(name string, color figure.Color, s scoredTheta) []figure.Span {
		return numberRow(name, color, 2, s.logLik, s.theta.LogPrior(), s.logJoint())
	}
	return figure.Table{
		Title:  "Scores after " + figure.Number(float64(t.Step), 0) + " of " + figure.Number(float64(t.Steps), 0) + " points",
		Header: headerRow("", "log p(𝒟 | θ)", "log p(θ)", "sum"),
		Rows:   [][]figure.Span{row(thetaAName, figure.P, t.Now.a), row(thetaBName, figure.Noise, t.Now.b)},
	}
}

// thetasNoise stands a bell of noise on its side at each point's x, centred on the curve.
func thetasNoise(t thetasTrace) figure.Figure {
	data, bells := t.Knobs.data, figure.Line{Name: "noise bell", Color: figure.Noise}
	height := (data.x.axis.Max - data.x.axis.Min) / 50
	for _, row := range thetasCounted(t) {
		x, y := data.x.own(data.xs[row]), data.y.own(t.Now.a.theta.At(data.xs[row]))
		for _, z := range figure.Steps(-3, 3, 13) {
			bells.X, bells.Y = append(bells.X, x+height*math.Exp(-z*z/2)), append(bells.Y, y+z*t.Knobs.noise)
		}
		bells.X, bells.Y = append(bells.X, math.NaN()), append(bells.Y, math.NaN())
	}
	plot := data.plot("Each point is the curve plus noise", bells, data.curve("f(x)", figure.P, figure.Solid, t.Now.a.theta))
	margin := (data.reach[1] - data.reach[0]) * 0.16
	plot.X = data.x.span(data.reach[0]+margin, data.reach[1]-margin)
	return plot
}
