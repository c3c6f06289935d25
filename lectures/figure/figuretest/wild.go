package figuretest

import (
	"math"
	"math/rand/v2"
	"strconv"

	"vitui/lectures/figure"
)

// Wild returns the figure of a seed: of any kind, with data that may be empty, huge, not
// finite or of unequal lengths, and text that may be long, wide or not text at all.
func Wild(seed uint64) figure.Figure {
	w := wild{rand.New(rand.NewPCG(seed, 0))}
	switch w.IntN(10) {
	case 0:
		return figure.Bars{
			Title: w.text(), Axis: w.axis(), Categories: some(w, 6, w.text), Stacked: w.coin(), Digits: w.IntN(6) - 1,
			Rules: some(w, 2, w.rule), Series: some(w, 4, func() figure.Series {
				return figure.Series{Name: w.text(), Color: w.color(), Negative: w.color(), Values: w.numbers(), From: some(w, 2, w.number)}
			}),
		}
	case 1:
		return figure.Table{Title: w.text(), Header: w.spans(), Rows: some(w, 30, w.spans), Total: w.spans()}
	case 2:
		return figure.Matrix{Title: w.text(), Labels: some(w, 8, w.text), Values: some(w, 8, w.numbers), Limit: w.number(), Digits: w.IntN(5)}
	case 3:
		return figure.Tree{Title: w.text(), Roots: w.branches(4)}
	case 4:
		return w.diagram()
	case 5:
		return figure.Text{Title: w.text(), Paragraphs: some(w, 8, w.spans)}
	}
	return figure.Plot{Title: w.text(), X: w.axis(), Y: w.axis(), Layers: some(w, 5, w.layer), Square: w.coin(), Pointer: [2]string{w.text()}}
}

type wild struct{ *rand.Rand }

func some[T any](w wild, most int, next func() T) []T {
	list := make([]T, w.IntN(most+1))
	for i := range list {
		list[i] = next()
	}
	return list
}

func oneOf[T any](w wild, choices ...T) T { return choices[w.IntN(len(choices))] }

func (w wild) coin() bool            { return w.IntN(2) == 0 }
func (w wild) color() figure.Color   { return figure.Color(w.IntN(oneOf(w, 9, 256))) }
func (w wild) stroke() figure.Stroke { return figure.Stroke(w.IntN(5)) }
func (w wild) numbers() []float64    { return some(w, 12, w.number) }

func (w wild) number() float64 {
	if w.IntN(4) > 0 {
		return 3 * w.NormFloat64()
	}
	return oneOf(w, 1.0, -1) * oneOf(w, 0, 1, 1+1e-15, 1e-9, 1e12, 1e300, math.MaxFloat64, math.SmallestNonzeroFloat64, math.Inf(1), math.NaN())
}

func (w wild) text() string {
	return oneOf(w, "", "", "p", "θ₁", "−1.25", "KL(q ‖ p)", "two\nlines", "均值", "q̂", " ", "\x1b[31m\a", "\xff",
		"a label that goes on for a good deal longer than any label should")
}

func (w wild) spans() []figure.Span {
	return some(w, 5, func() figure.Span { return figure.Span{Text: w.text(), Color: w.color(), Bold: w.coin()} })
}

func (w wild) axis() figure.Axis {
	axis := figure.Axis{Label: w.text(), Log: w.IntN(4) == 0}
	if w.coin() {
		axis.Min, axis.Max = w.number(), w.number()
	}
	if w.IntN(6) == 0 {
		axis.Ticks = some(w, 6, func() figure.Tick { return figure.Tick{At: w.number(), Label: w.text()} })
	}
	return axis
}

func (w wild) rule() figure.Rule {
	return figure.Rule{Name: w.text(), Color: w.color(), At: w.number(), Vertical: w.coin()}
}

func (w wild) layer() figure.Layer {
	name, color, xs, ys := w.text(), w.color(), w.numbers(), w.numbers()
	pair := func() [2]float64 { return [2]float64{w.number(), w.number()} }
	return oneOf[figure.Layer](w,
		figure.Line{Name: name, Color: color, Stroke: w.stroke(), X: xs, Y: ys},
		figure.Band{Name: name, Color: color, X: xs, Low: ys, High: w.numbers()},
		figure.Points{Name: name, Color: color, Mark: figure.Mark(w.IntN(7)), X: xs, Y: ys},
		figure.Area{Name: name, Color: color, NegativeName: w.text(), Negative: w.color(), X: xs, Y: ys},
		figure.Histogram{Name: name, Color: color, Edges: xs, Heights: ys, Base: w.numbers()},
		figure.Heat{X: xs, Y: ys, Z: some(w, 12, w.numbers), Scale: w.axis(), Classes: oneOf(w, nil, w.spans())},
		figure.Ellipse{Name: name, Color: color, Stroke: w.stroke(), Mean: pair(), Covariance: [2][2]float64{pair(), pair()}, Radii: some(w, 2, w.number)},
		figure.Label{Text: name, Color: color, X: w.number(), Y: w.number()},
		w.rule(),
	)
}

func (w wild) branches(depth int) []figure.Branch {
	return some(w, min(depth, 3), func() figure.Branch {
		return figure.Branch{Label: w.text(), Edge: w.text(), Color: w.color(), Children: w.branches(depth - 1)}
	})
}

func (w wild) diagram() figure.Diagram {
	id := func() string { return strconv.Itoa(w.IntN(6)) }
	place := func() int { return oneOf(w, 0, 0, 1, 1, 2, 3, -1, 1<<30) }
	return figure.Diagram{
		Title: w.text(),
		Nodes: some(w, 7, func() figure.Node {
			return figure.Node{ID: id(), Label: w.text(), Column: place(), Row: place(), Shape: figure.Shape(w.IntN(5)), Color: w.color()}
		}),
		Edges: some(w, 8, func() figure.Edge {
			return figure.Edge{From: id(), To: id(), Label: w.text(), Color: w.color(), Stroke: w.stroke(), Cut: w.IntN(4) == 0}
		}),
	}
}
