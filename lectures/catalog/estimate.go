package catalog

import (
	"vitui/lectures/demo"
	"vitui/lectures/figure"
	"vitui/model"
)

// settling is a running average over the draws so far. Before any draw there is none.
func settling[K, S any](t demo.Trace[K, S], name string, color figure.Color, stroke figure.Stroke, of func(S) float64) figure.Line {
	line := history(t, name, color, stroke, of)
	line.X, line.Y = line.X[1:], line.Y[1:]
	return line
}

// estimatePlot is a sampled KL, with its error band, closing in on the exact value.
func estimatePlot[K any](t demo.Trace[K, model.Average], exact figure.Rule) figure.Plot {
	estimate := settling(t, "estimate", figure.Noise, figure.Solid, model.Average.Mean)
	band := figure.Band{Name: "± 2 se", Color: figure.Noise, X: estimate.X}
	for _, frame := range t.Past[1:] {
		mean, reach := frame.State.Mean(), 2*frame.State.StandardError()
		band.Low, band.High = append(band.Low, mean-reach), append(band.High, mean+reach)
	}
	return figure.Plot{
		Title: "The sampled KL", Layers: []figure.Layer{band, exact, estimate},
		X: logStepAxis(t, "draws"), Y: figure.Covering("nats", append(t.Every(model.Average.Mean), exact.At)...),
	}
}
