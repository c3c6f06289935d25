package figure_test

import (
	"math"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"vitui/lectures/figure"
	"vitui/lectures/figure/figuretest"
)

func TestDescribeTellsEachLayer(t *testing.T) {
	xs, nan := []float64{0, 1, 2, 3, 4}, math.NaN()
	for want, layer := range map[string]figure.Layer{
		"q: a line from (0, 1) to (4, 2); highest at (2, 5); lowest at (1, 0.99)":        figure.Line{Name: "q", X: xs, Y: []float64{1, 0.99, 5, nan, 2}},
		"a line from (0, 0) to (4, 0); peaks at (1, 7), (3, 3)":                          figure.Line{X: xs, Y: []float64{0, 7, 1, 3, 0}},
		"a line from (0, ∞) to (1, 1)":                                                   figure.Line{X: xs, Y: []float64{math.Inf(1), 1}},
		"q: nothing yet":                                                                 figure.Line{Name: "q", X: xs},
		"points at (0, 1), (1, 2.5)":                                                     figure.Points{X: xs, Y: []float64{1, 2.5}},
		"a band that spans 0 to 4 at 0, and 0 to 4 at 2; narrowest, 1 to 2 at 1":         figure.Band{X: xs, Low: []float64{0, 1, 0}, High: []float64{4, 2, 4}},
		"rectangles from 0 to 2, 2 in all; the tallest, from 1 to 2, has height 3":       figure.Histogram{Edges: xs, Heights: []float64{2, 3}, Base: []float64{5, 1}},
		"a heat map; lowest, −1, at (0, 1); highest, 7, at (1, 0)":                       figure.Heat{X: xs, Y: xs, Z: [][]float64{{2, 7}, {-1, nan}}},
		"a map of classes; cat covers 75%; dog covers 25%":                               figure.Heat{X: xs, Y: xs, Z: [][]float64{{0, 0}, {0, 1}}, Classes: []figure.Span{{Text: "cat"}, {Text: "dog"}}},
		"contours about (1, 2), with standard deviations 2 and 1, and correlation −0.50": figure.Ellipse{Mean: [2]float64{1, 2}, Covariance: [2][2]float64{{4, -1}, {-1, 1}}},
		"mean: an upright line at 3":                                                     figure.Rule{Name: "mean", At: 3, Vertical: true},
	} {
		plot := figure.Plot{Title: "T", X: figure.Axis{Label: "θ", Max: 4}, Y: figure.Axis{Max: 10}, Layers: []figure.Layer{layer}}
		want = "Plot: T\n  Across: θ, from 0 to 4.\n  Up: from 0 to 10.\n  " + want + "."
		if got := figure.Describe(plot); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestDescribeKeepsTheDigitsOfANarrowAxis(t *testing.T) {
	got := figure.Describe(figure.Plot{X: figure.Axis{Min: 1e6, Max: 1e6 + 1}, Layers: []figure.Layer{figure.Rule{At: 1e6 + 0.25, Vertical: true}}})
	if !strings.Contains(got, "at 1,000,000.25.") {
		t.Error(got)
	}
}

func TestDescribeGivesTheGalleryInFull(t *testing.T) {
	wants := map[string]string{
		"losses":  "others: 9 lines, from 0 to 600 across",
		"signed":  "rainy: term ∞.\n  entropy: a reference line at 1.50.",
		"stacked": "before: entropy 0.940; KL 0.710; together 1.650.",
		"table":   "day: sum; p: 1.00; p × bits: 1.50.",
		"matrix":  "Row w₂: −0.80; 1.00; 0.45.",
		"tree":    "Leaf at 1 0: cloudy 0.25.",
		"graph":   "Cut arrow from (θ) to (μ, σ): no path.",
		"text":    "so no commas are sent.",
	}
	for _, sample := range figuretest.Gallery() {
		if got := figure.Describe(sample.Figure); !strings.Contains(got, wants[sample.Name]) || !strings.Contains(got, sample.Figure.Heading()) {
			t.Errorf("%s lacks its title or %q:\n%s", sample.Name, wants[sample.Name], got)
		}
	}
}

func TestDescribeIsPlainTextForAnyFigure(t *testing.T) {
	for seed := range uint64(2000) {
		got := figure.Describe(figuretest.Wild(seed))
		if got == "" || !utf8.ValidString(got) || strings.ContainsFunc(got, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Fatalf("seed %d: %q", seed, got)
		}
	}
}
