package catalog

import (
	"math"
	"slices"

	"vitui/lectures/demo"
	"vitui/lectures/figure"
	"vitui/model"
)

// closeBumps is the target of sections 3.4 and 3.5, with this weight on its first bump.
func closeBumps(weight float64) *model.Mixture {
	return model.NewMixture(
		model.Bump{Weight: weight, Normal: model.Normal{Mu: -0.2, Sigma: 0.4}},
		model.Bump{Weight: 1 - weight, Normal: model.Normal{Mu: 1, Sigma: 0.5}})
}

// twoBumps is the knobs of the target of sections 1.5 and 3.6, which has bumps at −2 and 2.
type twoBumps struct{ weight, width float64 }

func (b *twoBumps) knobs(width float64) []demo.Knob {
	return []demo.Knob{
		demo.Number{To: &b.width, Name: "width", Label: "bump width", Default: width, Min: 0.01, Max: 100, Step: 0.1, Track: [2]float64{0.2, 3}},
		bumpWeightKnob(&b.weight, 0.7),
	}
}

func bumpWeightKnob(to *float64, byDefault float64) demo.Knob {
	return demo.Number{To: to, Name: "weight", Label: "left weight", Default: byDefault, Max: 1, Step: 0.05}
}

func (b twoBumps) mixture() *model.Mixture {
	return model.NewMixture(
		model.Bump{Weight: b.weight, Normal: model.Normal{Mu: -2, Sigma: b.width}},
		model.Bump{Weight: 1 - b.weight, Normal: model.Normal{Mu: 2, Sigma: b.width}})
}

func (b twoBumps) axis() figure.Axis {
	reach := max(6, math.Ceil(2+3.5*b.width))
	return figure.Axis{Label: "θ", Min: -reach, Max: reach}
}

// plot draws layers over the target, with room for a bell as narrow as one bump.
func (b twoBumps) plot(title string, layers ...figure.Layer) figure.Plot {
	x := b.axis()
	return densityPlot(title, x, model.Normal{Sigma: b.width}.Prob(0), append([]figure.Layer{shaded(bumpsLine("p", figure.P, figure.Solid, x, b.mixture()))}, layers...)...)
}

func densityPlot(title string, x figure.Axis, tallest float64, layers ...figure.Layer) figure.Plot {
	return figure.Plot{Title: title, X: x, Y: figure.Covering("density", 0, tallest), Layers: layers}
}

// shaded fills a density in, so that lines drawn over it stay distinct.
func shaded(density figure.Line) figure.Area {
	return figure.Area{Name: density.Name, Color: density.Color, X: density.X, Y: density.Y}
}

// bumpPoints spreads points across an axis, and more over each bump, however narrow it is.
func bumpPoints(x figure.Axis, p *model.Mixture) []float64 {
	xs := figure.Steps(x.Min, x.Max, 41)
	for _, b := range p.Bumps {
		xs = append(xs, figure.Steps(b.Mu-3.5*b.Sigma, b.Mu+3.5*b.Sigma, 35)...)
	}
	slices.Sort(xs)
	return xs
}

func bumpsLine(name string, color figure.Color, stroke figure.Stroke, x figure.Axis, p *model.Mixture) figure.Line {
	return figure.Curve(name, color, stroke, bumpPoints(x, p), p.Prob)
}

// thetaBins counts draws in equal bins across an axis.
type thetaBins [36]int

func (b *thetaBins) add(x figure.Axis, theta float64) {
	if at := (theta - x.Min) / (x.Max - x.Min); at >= 0 && at < 1 {
		b[int(at*float64(len(b)))]++
	}
}

// histogram is scaled so that all the draws together have area 1.
func (b *thetaBins) histogram(name string, color figure.Color, x figure.Axis, draws int) figure.Histogram {
	h := figure.Histogram{Name: name, Color: color, Edges: figure.Steps(x.Min, x.Max, len(b)+1)}
	for _, count := range b {
		h.Heights = append(h.Heights, float64(count*len(b))/float64(max(draws, 1))/(x.Max-x.Min))
	}
	return h
}
