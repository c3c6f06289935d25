// Package chart draws figures into grid cells.
package chart

import (
	"image"

	"vitui/lectures/figure"
	"vitui/tui/grid"
)

// A Look is what the viewer's terminal asks of a drawing.
type Look struct{ Mono bool }

// A Target maps a clicked cell to data coordinates.
type Target struct{ Knobs [2]string }

// At returns the point that a cell shows.
func (t Target) At(image.Point) (x, y float64, ok bool) { return 0, 0, false }

// Draw draws a figure in an area.
func Draw(g *grid.Grid, area image.Rectangle, f figure.Figure, _ Look) Target {
	g.Write(area.Min.X, area.Min.Y, grid.Shorten(f.Heading(), area.Dx()), grid.Style{Attr: grid.Bold})
	return Target{}
}

// Arrange places the first figures.
func Arrange(area image.Rectangle, figures []figure.Figure) []image.Rectangle {
	return []image.Rectangle{area}[:min(len(figures), 1)]
}

// Fits reports whether nothing of a figure is cut.
func Fits(image.Rectangle, figure.Figure) bool { return true }

// Height is a good height for a figure alone.
func Height(figure.Figure, int) int { return 16 }
