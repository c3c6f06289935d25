package picture

import (
	"slices"

	"vitui/lectures/figure"
)

func (p *pen) plot(plot figure.Plot, width float64) point {
	const leastWidth = 60
	frame, keys := plot.Frame(), plot.Legend()
	head := p.header(plot.Title, keys, width)
	height := max(70+0.22*width, bodyType.width(frame.Y.Caption()))
	if plot.Square {
		height = min(width, 220)
	}
	before, after := uprightWidth(frame.Y, height), overhang(frame.X, width)
	scale := slices.IndexFunc(keys, func(key figure.Key) bool { return key.Swatch == figure.RampSwatch })
	if scale >= 0 {
		after = scaleWidth(keys[scale], height)
	}
	before = max(before, overhang(frame.X, width))
	across := max(width-before-after, leastWidth)
	if plot.Square {
		height = min(height, across/frame.Aspect())
		across, before = height*frame.Aspect(), max(before, uprightWidth(frame.Y, height))
	}
	corner := point{before, head.y + smallType.size/2 + 1}
	s := surface{pen: p, area: box{corner, corner.plus(across, height)}, frame: frame}

	p.uprightAxis(frame.Y, s.area)
	bottom := p.levelAxis(frame.X, s.area)
	if p.canvas != nil {
		s.layers(plot)
	}
	if scale >= 0 {
		p.colorScale(keys[scale], s.area)
	}
	return point{max(head.x, s.area.max.x+after), bottom}
}
