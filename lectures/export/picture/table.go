package picture

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"vitui/lectures/figure"
)

const columnGap = 12

// columnWidths narrows the widest columns of words until the table fits, but not so far that they are hard to read.
func columnWidths(t figure.Table, numeric []bool, room float64) []float64 {
	const narrowest = 110
	widths := make([]float64, len(numeric))
	for _, line := range t.Lines() {
		for i, cell := range line {
			widths[i] = max(widths[i], bodyType.wrap(pageWidth, cell).width)
		}
	}
	room -= columnGap * float64(len(widths)-1)
	for limit := float64(pageWidth); limit >= narrowest && floats.Sum(widths) > room; limit -= 2 {
		for i := range widths {
			if !numeric[i] {
				widths[i] = min(widths[i], limit)
			}
		}
	}
	return widths
}

// table is ruled as in a book: above, below, and under its header and over its total.
func (p *pen) table(t figure.Table, room float64) point {
	const padding = 1.5
	for len(t.Rows) > 0 && isBlank(t.Rows[len(t.Rows)-1]) { // room for a run to fill, on screen
		t.Rows = t.Rows[:len(t.Rows)-1]
	}
	head, numeric, lines := p.title(t.Title, room), t.Numeric(), t.Lines()
	widths := columnWidths(t, numeric, room)
	width, y := floats.Sum(widths)+columnGap*float64(max(len(widths)-1, 0)), head.y
	rule := func(thickness float64) {
		p.stroke(nib{tone: axisTone, width: thickness}, trace{{0, y + padding}, {width, y + padding}})
		y += 2 * padding
	}
	rule(0.8)
	for n, line := range lines {
		if n == 1 && len(t.Header) > 0 || n > 0 && n == len(lines)-1 && len(t.Total) > 0 {
			rule(0.4)
		}
		x, height := 0.0, bodyType.leading()
		for i, cell := range line {
			text, indent := bodyType.wrap(widths[i], cell), 0.0
			if numeric[i] {
				indent = widths[i] - text.width
			}
			p.passage(text, point{x + indent, y + padding/2})
			x, height = x+widths[i]+columnGap, max(height, text.height())
		}
		y += height + padding
	}
	rule(0.8)
	return point{max(head.x, width), y}
}

func isBlank(row []figure.Span) bool {
	return !slices.ContainsFunc(row, func(cell figure.Span) bool { return cell.Text != "" })
}

// matrix writes the numbers in their cells if they fit, and otherwise has a colour scale.
func (p *pen) matrix(m figure.Matrix, room float64) point {
	head, key := p.title(m.Title, room), m.Legend()[0]
	columns, rows := m.Size()
	if columns == 0 {
		return head
	}
	names := smallType.widest(m.Labels...)
	need := smallType.widest(figure.Number(key.Range.Min, m.Digits), figure.Number(-1, m.Digits)) + 3
	corner := point{names + tickGap, head.y + smallType.leading()}
	side := min((room-corner.x)/float64(columns), max(need, 36))
	numbered, after := side >= need, 0.0
	if !numbered {
		after = scaleWidth(key, room)
		side = max((room-corner.x-after)/float64(columns), 4)
	}
	side = max(side, names+2)
	area := box{corner, corner.plus(side*float64(columns), min(side, 28)*float64(rows))}

	for row, values := range m.Values {
		y := corner.y + (float64(row)+0.5)*area.height()/float64(rows)
		p.write(m.Label(row), point{names, y}, right, smallType, tone(figure.Ink))
		for column, v := range values {
			if math.IsNaN(v) {
				continue
			}
			middle, ground := point{corner.x + (float64(column)+0.5)*side, y}, figure.Diverging(v/key.Range.Max)
			p.fill(tone(ground), around(middle, side/2-0.4, area.height()/float64(2*rows)-0.4).outline())
			if numbered {
				p.write(figure.Number(v, m.Digits), middle, centred, smallType, tone(figure.Ink.On(ground)))
			}
		}
	}
	for column := range columns {
		p.write(m.Label(column), corner.plus((float64(column)+0.5)*side, -smallType.leading()/2-1), centred, smallType, tone(figure.Ink))
	}
	if !numbered {
		p.colorScale(key, area)
	}
	return point{max(head.x, area.max.x+after), area.max.y + smallType.size/2}
}
