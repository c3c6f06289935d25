package figure

import (
	"image"

	"github.com/charmbracelet/x/ansi"
)

// A Sketch is a tree or a diagram laid out in character cells, with y running down.
type Sketch struct {
	Bounds   image.Rectangle
	Outlines []Outline
	Wires    []Wire
	Notes    []Note
	Crowded  bool // something found no clear place
}

// An Outline surrounds a node. One that is Flat has only its two sides.
type Outline struct {
	Bounds image.Rectangle
	Shape  Shape
	Color  Color
	Flat   bool
}

// A Wire runs level or upright from each corner to the next.
type Wire struct {
	Corners []image.Point
	Color   Color
	Stroke  Stroke
	Arrow   bool // it leaves one node and points at another, from the cells next to them
}

// A Note is a line of text that starts at a cell. It hides a wire beneath it.
type Note struct {
	Span
	At image.Point
}

// Bounds is the cells that the note takes.
func (n Note) Bounds() image.Rectangle {
	return image.Rectangle{n.At, n.At.Add(image.Pt(ansi.StringWidth(n.Text), 1))}
}

// Fits reports whether the whole sketch can be shown in that many cells.
func (s Sketch) Fits(room image.Point) bool {
	return !s.Crowded && s.Bounds.Dx() <= room.X && s.Bounds.Dy() <= room.Y
}

// measured returns the sketch with its Bounds set.
func (s Sketch) measured() Sketch {
	for _, outline := range s.Outlines {
		s.Bounds = s.Bounds.Union(outline.Bounds)
	}
	for _, note := range s.Notes {
		s.Bounds = s.Bounds.Union(note.Bounds())
	}
	for _, wire := range s.Wires {
		for _, corner := range wire.Corners {
			s.Bounds = s.Bounds.Union(cellAt(corner))
		}
	}
	return s
}

func cellAt(p image.Point) image.Rectangle { return image.Rectangle{p, p.Add(image.Pt(1, 1))} }

// Heading is the step of one cell that leads from a towards b.
func Heading(a, b image.Point) image.Point {
	return image.Pt(min(max(b.X-a.X, -1), 1), min(max(b.Y-a.Y, -1), 1))
}
