package typeset

import (
	"vitui/lectures/deck/tex"
	"vitui/tui/grid"
)

// display sets a formula within a width: whole if it fits, else in stacked lines
// that break at its relations and operators, else in its inline form.
func display(formula tex.Node, width int) *grid.Grid {
	if whole := stack(formula); whole.width <= width {
		return whole.draw()
	}
	row, _ := formula.(tex.Row)
	if len(row) == 1 {
		if table, ok := row[0].(tex.Table); ok && table.Kind == tex.Aligned {
			lines := make([]*grid.Grid, len(table.Cells))
			for y := range lines {
				lines[y] = display(table.Line(y), width)
			}
			return grid.Stack(0, lines...)
		}
	}
	if lines, ok := breakRow(row.Items(false), width); ok {
		return lines.draw()
	}
	var f flow
	f.math(tex.Linear(formula), grid.Style{})
	return f.wrap(width, indent)
}

// breakRow fills lines greedily, keeping each side of a relation whole if it can.
func breakRow(items []tex.Item, width int) (all box, fits bool) {
	var lines []box
	var line box
	var fill func(from, to int, rank tex.Break) bool
	fill = func(from, to int, rank tex.Break) bool {
		for start, end := from, from; start < to; start = end {
			for end++; end < to && items[end].Break > rank; {
				end++
			}
			var piece box
			piece.items(items, start, end)
			switch gap := items[start].Gap; {
			case line.width+piece.width <= width:
				line.put(line.width, 0, piece)
			case indent+piece.width-gap <= width:
				if len(line.marks) > 0 {
					lines = append(lines, line)
				}
				line = box{}
				line.put(indent-gap, 0, piece)
			case rank == tex.AtOperator || !fill(start, end, rank+1):
				return false
			}
		}
		return true
	}
	if !fill(0, len(items), tex.AtWord) {
		return box{}, false
	}
	return column(append(lines, line)), true
}

// column sets lines one under another, with a blank row where two stacks would touch.
// Its baseline is its middle row.
func column(lines []box) box {
	baselines, height := make([]int, len(lines)), 0
	for i, line := range lines {
		if i > 0 && lines[i-1].below > 0 && line.above > 0 {
			height++
		}
		baselines[i] = height + line.above
		height = baselines[i] + line.below + 1
	}
	var b box
	for i, line := range lines {
		b.put(0, baselines[i]-(height-1)/2, line)
	}
	b.core = b.reach
	return b
}

func matrix(t tex.Table) box {
	cells := make([][]box, len(t.Cells))
	var widths []int
	for y, row := range t.Cells {
		cells[y] = make([]box, len(row))
		for x, cell := range row {
			if cells[y][x] = stack(cell); x == len(widths) {
				widths = append(widths, 0)
			}
			widths[x] = max(widths[x], cells[y][x].width)
		}
	}
	lines := make([]box, len(cells))
	for y, row := range cells {
		left := 0
		if t.Kind == tex.Cases {
			left = 1
		}
		for x, cell := range row {
			slack := widths[x] - cell.width
			switch t.Align(x) {
			case 'l':
				slack = 0
			case 'c':
				slack /= 2
			}
			lines[y].put(left+slack, 0, cell)
			if left += widths[x]; t.Kind != tex.Aligned || x%2 == 1 {
				left += gutter
			}
		}
	}
	if t.Kind == tex.Cases && len(lines) == 2 && lines[0].below+lines[1].above == 0 {
		lines = []box{lines[0], {}, lines[1]} // a brace needs a row for its point
	}
	return column(lines)
}
