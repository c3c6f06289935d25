package chart

import (
	"image"
	"math"

	"vitui/lectures/figure"
)

// cellAspect is a cell's height over its width.
const cellAspect = 2

func (s *sheet) plot(p figure.Plot) {
	const leastRows, leastColumns, tall = 2, 6, 17
	frame, spare := p.Frame(), s.Height >= tall
	caption, footer := frame.Y.Caption(), 2
	if caption != "" {
		caption = "↑ " + caption
	}
	if spare && frame.X.Caption() != "" {
		footer++
	}
	head := s.header(p.Title, caption, p.Legend(), max((s.Height-1)/2, 1), spare)

	rows := s.Height - len(head) - footer
	ticks := uprightTicks(frame.Y, rows)
	gutter := min(labelWidth(ticks), s.Width/2) + 1
	columns := s.Width - gutter
	if rows < leastRows || columns < leastColumns {
		s.drawHeader(head, s.Width)
		s.cut = true
		return
	}
	if p.Square {
		perRow := cellAspect * frame.Aspect()
		rows = min(rows, max(int(float64(columns)/perRow), leastRows))
		columns = min(columns, max(int(math.Round(float64(rows)*perRow)), leastColumns))
		ticks = uprightTicks(frame.Y, rows)
	}
	area := image.Rect(gutter, len(head), gutter+columns, len(head)+rows)

	s.drawHeader(head, area.Max.X)
	s.uprightAxis(area, frame.Y, ticks)
	across := frame.X.Scale()
	s.levelAxis(area, frame.X, func(x float64) int { return nth(across.Share(x), columns) }, footer > 2)
	s.ranks = blank(s.ranks, len(s.Cells))
	(&surface{s, area, &frame}).layers(p)
	if p.Pointer != [2]string{} {
		s.target = Target{p.Pointer, area, across, frame.Y.Scale()}
	}
}

func (s *surface) layers(p figure.Plot) {
	for i, layer := range p.Layers {
		switch l := layer.(type) {
		case figure.Line:
			s.line(l, lineRank)
		case figure.Ellipse:
			s.line(l.Outline(), lineRank)
		case figure.Rule:
			s.line(s.frame.Line(l), ruleRank)
		case figure.Points:
			s.points(l)
		case figure.Band:
			s.band(l, p.Texture(i))
		case figure.Area:
			s.signedArea(l, p.Texture(i))
		case figure.Histogram:
			s.histogram(l, p.Texture(i))
		case figure.Heat:
			s.heat(l)
		}
	}
	for _, layer := range p.Layers { // last, so that they can keep clear of the rest
		if label, ok := layer.(figure.Label); ok {
			s.label(label)
		}
	}
}
