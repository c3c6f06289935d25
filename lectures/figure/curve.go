package figure

import "gonum.org/v1/gonum/floats"

// Steps returns n evenly spaced values, from and to among them.
func Steps(from, to float64, n int) []float64 {
	if n < 2 {
		return []float64{from}[:max(n, 0)]
	}
	return floats.Span(make([]float64, n), from, to)
}

// Sample returns f at each of xs.
func Sample(xs []float64, f func(float64) float64) []float64 {
	ys := make([]float64, len(xs))
	for i, x := range xs {
		ys[i] = f(x)
	}
	return ys
}

// Curve is the line of f over xs.
func Curve(name string, color Color, stroke Stroke, xs []float64, f func(float64) float64) Line {
	return Line{Name: name, Color: color, Stroke: stroke, X: xs, Y: Sample(xs, f)}
}
