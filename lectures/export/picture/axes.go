package picture

import "vitui/lectures/figure"

const (
	tickLength = 2.5
	tickGap    = 4.5 // from an axis to its labels
)

func labelWidth(ticks []figure.Tick) (width float64) {
	for _, tick := range ticks {
		width = max(width, smallType.width(tick.Label))
	}
	return width
}

func uprightTicks(axis figure.Axis, height float64) []figure.Tick {
	return axis.RoundTicks(min(int(height/18)+1, 8))
}

func levelTicks(axis figure.Axis, width float64) []figure.Tick {
	ticks := axis.RoundTicks(min(int(width/24)+1, 11))
	if roomFor := int(width/(labelWidth(ticks)+10)) + 1; len(ticks) > roomFor {
		return axis.RoundTicks(roomFor)
	}
	return ticks
}

// overhang is how far the label of a tick at the end of a level axis may reach past it.
func overhang(axis figure.Axis, width float64) float64 {
	return labelWidth(levelTicks(axis, width))/2 + 1
}

// uprightWidth is what uprightAxis takes to the left of its area.
func uprightWidth(axis figure.Axis, height float64) float64 {
	width := tickGap + labelWidth(uprightTicks(axis, height))
	if axis.Caption() != "" {
		width += bodyType.leading() + 2
	}
	return width
}

// uprightAxis draws the left side of an area, and grid lines across it.
func (p *pen) uprightAxis(axis figure.Axis, area box) {
	marks, grid := []trace{{area.min, {area.min.x, area.max.y}}}, []trace{}
	for _, tick := range uprightTicks(axis, area.height()) {
		at := area.at(figure.Point{Y: axis.Scale().Share(tick.At)})
		marks, grid = append(marks, trace{at, at.plus(-tickLength, 0)}), append(grid, trace{at, at.plus(area.width(), 0)})
		p.write(tick.Label, at.plus(-tickGap, 0), right, smallType, axisTone)
	}
	p.stroke(nib{tone: gridTone, width: 0.5}, grid...)
	p.stroke(axisNib, marks...)
	middle := point{area.min.x - uprightWidth(axis, area.height()) + bodyType.size/2, area.middle().y}
	p.writeUp(axis.Caption(), middle, bodyType, tone(figure.Ink))
}

// levelAxis draws the bottom of an area and grid lines up it, and returns the height under its caption.
func (p *pen) levelAxis(axis figure.Axis, area box) (bottom float64) {
	marks, grid, free := []trace{{{area.min.x, area.max.y}, area.max}}, []trace{}, -float64(margin)
	for _, tick := range levelTicks(axis, area.width()) {
		at, half := area.at(figure.Point{X: axis.Scale().Share(tick.At)}), smallType.width(tick.Label)/2
		if marks = append(marks, trace{at, at.plus(0, tickLength)}); tick.At != axis.Min { // the upright axis stands there
			grid = append(grid, trace{at, at.plus(0, -area.height())})
		}
		if at.x-half >= free { // named ticks may crowd
			p.write(tick.Label, at.plus(0, tickGap+smallType.size/2), centred, smallType, axisTone)
			free = at.x + half + 3
		}
	}
	p.stroke(nib{tone: gridTone, width: 0.5}, grid...)
	p.stroke(axisNib, marks...)
	bottom = area.max.y + tickGap + smallType.leading()
	if axis.Caption() == "" {
		return bottom
	}
	caption := bodyType.wrap(area.width()+2*margin, figure.Span{Text: axis.Caption()})
	p.passage(caption, point{area.middle().x - caption.width/2, bottom})
	return bottom + caption.height()
}
