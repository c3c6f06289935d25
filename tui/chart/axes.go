package chart

import (
	"image"

	"github.com/NimbleMarkets/ntcharts/v2/canvas/runes"

	"vitui/lectures/figure"
	"vitui/tui/grid"
)

// nth is which of n equal parts a share falls in.
func nth(share float64, n int) int { return min(max(int(share*float64(n)), 0), n-1) }

func labelWidth(ticks []figure.Tick) (width int) {
	for _, tick := range ticks {
		width = max(width, grid.Width(tick.Label))
	}
	return width
}

// uprightTicks leaves at least a row between labels, unless there are very few rows.
func uprightTicks(axis figure.Axis, rows int) []figure.Tick {
	return axis.RoundTicks(min((rows+1)/2, rows/4+3))
}

// uprightAxis draws the axis and its labels to the left of an area.
func (s *sheet) uprightAxis(area image.Rectangle, axis figure.Axis, ticks []figure.Tick) {
	x, scale := area.Min.X-1, axis.Scale()
	s.Fill(image.Rect(x, area.Min.Y, x+1, area.Max.Y), runes.LineVertical, muted)
	s.Set(x, area.Max.Y, runes.LineUpRight, muted)
	for _, tick := range ticks {
		y := area.Max.Y - 1 - nth(scale.Share(tick.At), area.Dy())
		if s.At(x, y).Glyph != runes.LineVerticalLeft {
			label := s.fit(tick.Label, x)
			s.Set(x, y, runes.LineVerticalLeft, muted)
			s.Write(x-grid.Width(label), y, label, muted)
		}
	}
}

// levelAxis draws the axis in the two rows under an area; column says where a value lies in it.
// The caption takes a third row if there is one, and otherwise lies in the axis itself.
func (s *sheet) levelAxis(area image.Rectangle, axis figure.Axis, column func(float64) int, thirdRow bool) {
	y := area.Max.Y
	s.Fill(image.Rect(area.Min.X, y, area.Max.X, y+1), runes.LineHorizontal, muted)
	ticks := axis.RoundTicks(min(area.Dx()/7+2, 11))
	if roomFor := area.Dx()/(labelWidth(ticks)+3) + 1; len(ticks) > roomFor {
		ticks = axis.RoundTicks(roomFor)
	}
	free, lastTick := 0, area.Max.X
	for _, tick := range ticks {
		x, width := area.Min.X+column(tick.At), grid.Width(tick.Label)
		if start := max(min(x-width/2, s.Width-width), 0); start >= free && width <= s.Width {
			s.Set(x, y, runes.LineHorizontalDown, muted)
			free, lastTick = s.Write(start, y+1, tick.Label, muted)+1, x
		}
	}
	switch caption := axis.Caption(); {
	case caption == "":
	case thirdRow:
		caption = s.fit(caption, s.Width)
		width := grid.Width(caption)
		s.Write(max(min(area.Min.X+(area.Dx()-width)/2, s.Width-width), 0), y+2, caption, muted)
	default:
		caption = " " + s.fit(caption, area.Max.X-3) + " "
		end := area.Max.X
		if end-lastTick <= grid.Width(caption) && lastTick > grid.Width(caption) {
			end = lastTick
		}
		s.Write(end-grid.Width(caption), y, caption, muted)
	}
}
