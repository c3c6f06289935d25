package picture

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"vitui/lectures/figure"
)

// A sketch is laid out in character cells, which are this size on paper.
const cellWidth, cellHeight = 5.5, 11.5

// sketch draws a tree or a diagram. On paper it can be as wide and as tall as it needs.
func (p *pen) sketch(title string, layout func(room image.Point) figure.Sketch, width float64, tree bool) point {
	const columns, rows, plenty = 82, 40, 400 // of a page, and of no limit
	head := p.title(title, width)
	sketch := layout(image.Pt(plenty, plenty))
	if room := image.Pt(columns, rows); !tree && !sketch.Fits(room) {
		if tighter := layout(room); tighter.Fits(room) {
			sketch = tighter
		}
	}
	centre := func(cell image.Point) point {
		cell = cell.Sub(sketch.Bounds.Min)
		return point{(float64(cell.X) + 0.5) * cellWidth, head.y + (float64(cell.Y)+0.5)*cellHeight}
	}
	// between runs from the middle of the first cell to that of the last.
	between := func(cells image.Rectangle) box { return box{centre(cells.Min), centre(cells.Max.Sub(image.Pt(1, 1)))} }

	for _, wire := range sketch.Wires {
		p.wire(wire, centre)
	}
	for _, outline := range sketch.Outlines {
		p.outline(outline, between(outline.Bounds))
	}
	for _, note := range sketch.Notes {
		if note.Bounds().Empty() {
			continue
		}
		t, cells := bodyType.with(note.Span), between(note.Bounds())
		note.Text = strings.TrimSpace(note.Text)
		at, half := cells.middle(), t.width(note.Text)/2
		for _, outline := range sketch.Outlines {
			if note.Bounds().In(outline.Bounds) { // cells can only centre it to the nearest one
				at.x = between(outline.Bounds).middle().x
			}
		}
		if leaf := tree && note.At.X >= 0; leaf {
			at.x = cells.min.x - cellWidth/2 + half
		}
		if slices.ContainsFunc(sketch.Wires, func(w figure.Wire) bool { return crosses(w, note.Bounds()) }) {
			p.fill(white, around(at, half+1.5, cellHeight/2-1).outline())
		}
		p.write(note.Text, at, centred, t, tone(note.Color))
	}
	return point{max(head.x, float64(sketch.Bounds.Dx())*cellWidth+2), head.y + float64(sketch.Bounds.Dy())*cellHeight}
}

func crosses(w figure.Wire, cells image.Rectangle) bool {
	for i := 1; i < len(w.Corners); i++ {
		leg := image.Rectangle{w.Corners[i-1], w.Corners[i]}.Canon()
		if leg.Max = leg.Max.Add(image.Pt(1, 1)); leg.Overlaps(cells) {
			return true
		}
	}
	return false
}

// reach is how far an outline stands out from the middles of its cells, so that a wire on its last row meets its side.
const reach = 2

func (p *pen) wire(w figure.Wire, centre func(image.Point) point) {
	const head = 5
	line := make(trace, len(w.Corners))
	for i, corner := range w.Corners {
		line[i] = centre(corner)
	}
	if last := len(line) - 1; w.Arrow && last > 0 {
		step := figure.Heading(w.Corners[last-1], w.Corners[last])
		x, y := float64(step.X), float64(step.Y)
		tip := line[last].plus(x*(cellWidth-reach-0.5), y*(cellHeight-reach-0.5))
		p.fill(tone(w.Color), arrowhead(tip, point{x, y}, head))
		line[last] = tip.plus(-x*(head-1), -y*(head-1))
	}
	p.stroke(nib{tone(w.Color), 0.9, w.Stroke}, line)
}

// outline covers the ends of the wires that start on it.
func (p *pen) outline(o figure.Outline, middles box) {
	area, n := middles.grown(reach, reach), nib{tone: tone(cmp.Or(o.Color, figure.Muted)), width: 0.9}
	if o.Flat {
		area = middles.grown(reach, cellHeight/2)
	}
	shape := area.outline()
	if o.Shape == figure.Round {
		shape = area.rounded(6)
	}
	p.fill(white, shape)
	if o.Shape != figure.Bare {
		p.fill(tint(cmp.Or(o.Color, figure.Muted), 0.07), shape)
		p.stroke(n, shape)
	}
	if o.Shape == figure.Double {
		p.stroke(n, area.grown(-2, -2).outline())
	}
}
