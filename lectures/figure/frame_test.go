package figure

import (
	"math"
	"slices"
	"testing"
)

func TestPathIsClippedToTheFrame(t *testing.T) {
	frame := Plot{X: Axis{Max: 1}, Y: Axis{Max: 1}}.Frame()
	line := Line{X: []float64{-1, 0.5, 0.5, math.NaN(), 0.25, 3}, Y: []float64{0.5, 0.5, 1e200, 0, 0.25, math.Inf(1)}}
	var corners []Point
	var joins []bool
	for corner, joined := range frame.Path(line) {
		corners, joins = append(corners, corner), append(joins, joined)
	}
	if !slices.Equal(corners, []Point{{0, 0.5}, {0.5, 0.5}, {0.5, 1}, {0.25, 0.25}}) || !slices.Equal(joins, []bool{false, true, true, false}) {
		t.Errorf("got %v, joined %v", corners, joins)
	}
}

func TestOutlineIsAContour(t *testing.T) {
	outline := Ellipse{Mean: [2]float64{1, -2}, Covariance: [2][2]float64{{2, 1}, {1, 1}}, Radii: []float64{3}}.Outline()
	for i := range len(outline.X) - 1 {
		x, y := outline.X[i]-1, outline.Y[i]+2
		if distance := math.Sqrt(x*x - 2*x*y + 2*y*y); !(math.Abs(distance-3) < 1e-9) { // Σ⁻¹ = (1 −1; −1 2)
			t.Fatalf("corner %d is %v standard deviations out", i, distance)
		}
	}
}

func TestLevelsTakeTheNearestCell(t *testing.T) {
	heat := Heat{X: []float64{0, 1}, Y: []float64{0, 1}, Z: [][]float64{{0, 1}, {math.NaN(), 0}}, Classes: make([]Span, 2)}
	frame := Plot{Layers: []Layer{heat}}.Frame()
	if got, want := frame.Levels(heat, 4, 2), []int16{0, 0, 1, 1, Unknown, Unknown, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestStacksRunOutwardsFromZero(t *testing.T) {
	bars := Bars{Stacked: true, Series: []Series{{Values: []float64{1}}, {Values: []float64{-2}, Negative: Loss}, {}, {Values: []float64{3}}}}
	want := []Bar{{0, 1, 0, 1, Ink}, {1, -2, 0, -2, Loss}, {3, 3, 1, 4, Ink}}
	if got := bars.In(0); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
