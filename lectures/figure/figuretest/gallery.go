// Package figuretest makes figures for the tests of the packages that draw them.
package figuretest

import (
	"math"
	"math/rand/v2"

	"vitui/lectures/figure"
)

// A Sample is a figure with a name for a test or a file.
type Sample struct {
	Name   string
	Figure figure.Figure
}

// Gallery returns a typical figure of every kind, and of every kind of layer.
func Gallery() []Sample {
	return []Sample{
		{"bells", bells()}, {"losses", Losses()}, {"curves", Curves()}, {"bands", bands()},
		{"area", area()}, {"histogram", histogram()}, {"heat", Heat()}, {"ellipses", ellipses()},
		{"bars", bars()}, {"signed", signed()}, {"stacked", stacked()}, {"table", table()},
		{"matrix", matrix()}, {"tree", tree()}, {"network", network()}, {"graph", graph()},
		{"channel", channel()}, {"text", text()},
	}
}

func bell(mu, sigma float64) func(float64) float64 {
	return func(x float64) float64 {
		z := (x - mu) / sigma
		return math.Exp(-z*z/2) / (sigma * math.Sqrt(2*math.Pi))
	}
}

func bells() figure.Plot {
	xs := figure.Steps(-10, 12, 120)
	return figure.Plot{
		Title: "q and p", X: figure.Axis{Label: "θ", Min: -10, Max: 12}, Y: figure.Axis{Label: "density", Max: 0.3},
		Layers: []figure.Layer{
			figure.Curve("earlier q", figure.Q.Faint(), figure.Dotted, xs, bell(4, 1.5)),
			figure.Curve("p", figure.P, figure.Dashed, xs, bell(1, 4)),
			figure.Curve("q", figure.Q, figure.Solid, xs, bell(3, 2)),
			figure.Points{Color: figure.Focus, X: []float64{0}, Y: []float64{bell(3, 2)(0)}},
			figure.Label{Text: "θ₁", Color: figure.Focus, X: 0, Y: bell(3, 2)(0)},
		},
	}
}

// Losses is ten noisy lines of 600 points, on a log axis.
func Losses() figure.Plot {
	random, steps := rand.New(rand.NewPCG(1, 1)), figure.Steps(0, 600, 600)
	plot := figure.Plot{Title: "Ten starts", X: figure.Axis{Label: "step", Max: 600}, Y: figure.Axis{Label: "loss", Log: true}}
	for i := range 10 {
		line := figure.Curve("others", figure.Loss.Faint(), figure.Solid, steps, func(step float64) float64 {
			return (90*math.Exp(-step/float64(150-12*i)) + 0.02) * math.Exp(0.05*random.NormFloat64())
		})
		if i == 9 {
			line.Name, line.Color = "best", figure.Loss
		}
		plot.Layers = append(plot.Layers, line)
	}
	plot.Layers = append(plot.Layers, figure.Rule{Name: "exact", Color: figure.P, At: 0.02})
	return plot
}

// Curves is twenty curves of 120 points, some of which leave the frame.
func Curves() figure.Plot {
	random, xs := rand.New(rand.NewPCG(2, 2)), figure.Steps(-3, 3, 120)
	plot := figure.Plot{Title: "Draws from 𝒩(0, 1)", X: figure.Axis{Label: "x", Min: -3, Max: 3}, Y: figure.Axis{Label: "f(x)", Min: -3, Max: 3}}
	for range 20 {
		v, w, b := random.NormFloat64(), random.NormFloat64(), random.NormFloat64()
		plot.Layers = append(plot.Layers, figure.Curve("draw", figure.Noise, figure.Solid, xs, func(x float64) float64 { return 2*v*math.Tanh(w*x+b) + b }))
	}
	return plot
}

func bands() figure.Plot {
	xs, data := figure.Steps(-3, 3, 60), figure.Steps(-1.5, 1.5, 9)
	band := func(name string, color figure.Color, spread float64) figure.Band {
		edge := func(side float64) []float64 {
			return figure.Sample(xs, func(x float64) float64 { return math.Tanh(x) + side*(0.3+spread*x*x) })
		}
		return figure.Band{Name: name, Color: color, X: xs, Low: edge(-1), High: edge(1)}
	}
	return figure.Plot{Title: "Two bands", X: figure.Axis{Label: "x"}, Y: figure.Axis{Label: "y"}, Layers: []figure.Layer{
		band("HMC", figure.P, 0.18), band("VI", figure.Q, 0.05),
		figure.Curve("mean", figure.Q, figure.Solid, xs, math.Tanh),
		figure.Points{Name: "data", Color: figure.Data, X: data, Y: figure.Sample(data, math.Sin)},
	}}
}

func area() figure.Plot {
	xs, p, q := figure.Steps(-10, 10, 100), bell(1, 4), bell(0, 2)
	ys := figure.Sample(xs, func(x float64) float64 { return q(x) * math.Log(q(x)/p(x)) })
	return figure.Plot{Title: "KL(q ‖ p) as an area", X: figure.Axis{Label: "θ"}, Y: figure.Axis{Label: "q log(q/p)"}, Layers: []figure.Layer{
		figure.Area{Name: "adds", Color: figure.Loss, NegativeName: "takes", Negative: figure.Good, X: xs, Y: ys},
	}}
}

func histogram() figure.Plot {
	edges := figure.Steps(-4, 4, 21)
	return figure.Plot{Title: "Twenty rectangles", X: figure.Axis{Label: "waiting time (minutes)"}, Y: figure.Axis{Label: "density"}, Layers: []figure.Layer{
		figure.Histogram{Name: "sum", Color: figure.Data, Edges: edges, Heights: figure.Sample(edges[1:], bell(0.2, 1.3))},
		figure.Curve("exact", figure.P, figure.Solid, figure.Steps(-4, 4, 100), bell(0, 1.3)),
	}}
}

// Heat is a heat map of 51 × 40 cells, with a path on it.
func Heat() figure.Plot {
	heat := figure.Heat{X: figure.Steps(-4, 6, 51), Y: figure.Steps(0.25, 10, 40), Scale: figure.Axis{Label: "KL", Min: 0.01, Max: 10, Log: true}}
	for _, sigma := range heat.Y {
		heat.Z = append(heat.Z, figure.Sample(heat.X, func(mu float64) float64 { return math.Log(4/sigma) + (sigma*sigma+(mu-1)*(mu-1))/32 - 0.5 }))
	}
	path := figure.Curve("Adam", figure.Noise, figure.Solid, figure.Steps(4, 1, 30), func(mu float64) float64 { return 4 - 3.5*(mu-1)*(mu-1)/9 })
	return figure.Plot{
		Title: "The loss", X: figure.Axis{Label: "μ"}, Y: figure.Axis{Label: "σ"}, Pointer: [2]string{"mu", "sigma"},
		Layers: []figure.Layer{heat, path, figure.Points{Name: "p", Color: figure.P, Mark: figure.Cross, X: []float64{1}, Y: []float64{4}}},
	}
}

func ellipses() figure.Plot {
	return figure.Plot{
		Title: "Diagonal", Square: true, X: figure.Axis{Label: "θ₁", Min: -3, Max: 3}, Y: figure.Axis{Label: "θ₂", Min: -3, Max: 3},
		Layers: []figure.Layer{
			figure.Ellipse{Name: "p", Color: figure.P, Stroke: figure.Dashed, Covariance: [2][2]float64{{1, 0.8}, {0.8, 1}}, Radii: []float64{2.5}},
			figure.Ellipse{Name: "q", Color: figure.Q, Covariance: [2][2]float64{{0.36, 0}, {0, 0.36}}, Radii: []float64{1, 2}},
		},
	}
}

var weather = []string{"sunny", "cloudy", "rainy"}

func bars() figure.Bars {
	return figure.Bars{Title: "Two forecasts", Axis: figure.Axis{Label: "chance", Max: 1}, Categories: weather, Digits: 2, Series: []figure.Series{
		{Name: "p", Color: figure.P, Values: []float64{0.5, 0.25, 0.25}},
		{Name: "q", Color: figure.Q, Values: []float64{0.98, 0.01, 0.01}},
	}}
}

func signed() figure.Bars {
	return figure.Bars{
		Title: "Extra bits", Axis: figure.Axis{Label: "bits", Min: -1, Max: 2}, Categories: weather, Digits: 2,
		Series: []figure.Series{{Name: "term", Color: figure.Loss, Negative: figure.Good, Values: []float64{-0.49, 1.16, math.Inf(1)}}},
		Rules:  []figure.Rule{{Name: "entropy", Color: figure.P, At: 1.5}},
	}
}

func stacked() figure.Bars {
	return figure.Bars{Title: "Cross-entropy", Axis: figure.Axis{Label: "nats"}, Categories: []string{"before", "after"}, Stacked: true, Digits: 3, Series: []figure.Series{
		{Name: "entropy", Color: figure.P, Values: []float64{0.94, 0.94}},
		{Name: "KL", Color: figure.Loss, Values: []float64{0.71, 0.04}},
	}}
}

func spans(texts ...string) []figure.Span {
	cells := make([]figure.Span, len(texts))
	for i, text := range texts {
		cells[i].Text = text
	}
	return cells
}

func table() figure.Table {
	return figure.Table{
		Title: "Bits a day", Header: spans("day", "p", "code", "p × bits"), Total: spans("sum", "1.00", "", "1.50"),
		Rows: [][]figure.Span{spans("sunny", "0.50", "1", "0.50"), spans("cloudy", "0.25", "00", "0.50"), spans("rainy", "0.25", "01", "0.50")},
	}
}

func matrix() figure.Matrix {
	return figure.Matrix{
		Title: "Correlation", Labels: []string{"w₁", "w₂", "b"}, Digits: 2,
		Values: [][]float64{{1, -0.8, 0.1}, {-0.8, 1, 0.45}, {0.1, 0.45, 1}},
	}
}

func tree() figure.Tree {
	return figure.Tree{Title: "The code", Roots: []figure.Branch{{Label: "1.00", Children: []figure.Branch{
		{Label: "sunny 0.50", Edge: "0"},
		{Label: "0.50", Edge: "1", Color: figure.Focus, Children: []figure.Branch{
			{Label: "cloudy 0.25", Edge: "0", Color: figure.Focus}, {Label: "rainy 0.25", Edge: "1"},
		}},
	}}}}
}

func network() figure.Diagram {
	return figure.Diagram{
		Title: "The network",
		Nodes: []figure.Node{
			{ID: "x", Label: "x", Row: 1, Color: figure.Data}, {ID: "y", Label: "y\nc = 0.08", Column: 2, Row: 1},
			{ID: "1", Label: "tanh\nb₁ = 0.31", Column: 1}, {ID: "2", Label: "tanh\nb₂ = −1.20", Column: 1, Row: 2},
		},
		Edges: []figure.Edge{
			{From: "x", To: "1", Label: "w₁ = 1.52"}, {From: "x", To: "2", Label: "w₂ = −0.77"},
			{From: "1", To: "y", Label: "v₁ = 0.94"}, {From: "2", To: "y", Label: "v₂ = 2.01"},
		},
	}
}

func graph() figure.Diagram {
	return figure.Diagram{
		Title: "No way back",
		Nodes: []figure.Node{
			{ID: "μ", Label: "μ, σ", Color: figure.Q}, {ID: "θ", Label: "θ", Column: 1, Shape: figure.Double, Color: figure.Noise},
			{ID: "L", Label: "loss", Column: 2, Shape: figure.Box, Color: figure.Loss},
		},
		Edges: []figure.Edge{
			{From: "μ", To: "θ", Label: "sample"}, {From: "θ", To: "L", Label: "score"},
			{From: "L", To: "θ", Label: "∇", Color: figure.Loss, Stroke: figure.Dashed},
			{From: "θ", To: "μ", Label: "no path", Color: figure.Loss, Stroke: figure.Dashed, Cut: true},
		},
	}
}

func channel() figure.Diagram {
	return figure.Diagram{
		Nodes: []figure.Node{
			{ID: "s", Label: "sender\nsees rain", Shape: figure.Box}, {ID: "c", Label: "channel", Column: 1},
			{ID: "r", Label: "receiver\nreads rain", Column: 2, Shape: figure.Box},
		},
		Edges: []figure.Edge{{From: "s", To: "c", Label: "encode"}, {From: "c", To: "r", Label: "decode"}},
	}
}

func text() figure.Text {
	stream := []figure.Span{{Text: "sent: ", Bold: true}}
	for i := range 60 {
		stream = append(stream, figure.Span{Text: []string{"0 ", "10 ", "11 "}[i*i%7%3], Color: figure.Data + figure.Color(i%2)})
	}
	return figure.Text{Title: "The stream", Paragraphs: [][]figure.Span{stream, spans("Each codeword ends where no other does, so no commas are sent.")}}
}
