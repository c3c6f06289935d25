package chart

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/NimbleMarkets/ntcharts/v2/canvas/runes"

	"vitui/lectures/figure"
	"vitui/tui/grid"
)

// A track is the columns that bars run along.
type track struct {
	*sheet
	figure.Bars
	scale        figure.Scale
	left, length int
	shift        float64 // puts zero on the edge of a cell
}

// barRows is the height of a category: a stacked bar has its parts' values under it.
func barRows(b figure.Bars) int {
	if b.Stacked && len(b.Series) > 1 {
		return 2
	}
	return b.Lanes()
}

// bars lie on their sides, so that long names and values have room. As rows run short they
// lose the gaps between categories, then the axis, which the values make up for.
func (s *sheet) bars(b figure.Bars) {
	const axisRows, leastLength, longest = 2, 4, 72
	axis, each, n := b.Range(), barRows(b), len(b.Categories)
	keys, caption, footer := b.Legend(), "", axisRows
	most := max(s.Height-n*each, min(s.Height/3, 2), 1)
	head := s.header(b.Title, caption, keys, most, false)
	if len(head)+n*each+footer > s.Height {
		caption, footer = axis.Caption(), 0
		head = s.header(b.Title, caption, keys, most, false)
	}
	top, gap := len(head), 0
	spare := s.Height - top - footer - n*each
	if spare >= n-1 && n > 0 {
		gap, spare = 1, spare-(n-1)
	}
	if spare > 0 && top > 0 {
		top++
	}

	names := min(widest(b.Categories), s.Width*2/5)
	values := 1 + widest([]string{figure.Number(axis.Min, b.Digits), figure.Number(axis.Max, b.Digits)})
	t := track{sheet: s, Bars: b, scale: axis.Scale(), left: names + min(names, 1)}
	if caption := grid.Width(axis.Caption()); footer > 0 && caption <= s.Width/5 {
		values = max(values, caption+1)
	}
	t.length = min(s.Width-t.left-values-1, longest)
	s.drawHeader(head, t.left+t.length+values+1)
	if t.length < leastLength {
		s.cut = true
		return
	}
	zero := t.at(0)
	t.shift = math.Ceil(zero-1e-6) - zero

	area := image.Rect(t.left, top, t.left+t.length+1, top+max(n*(each+gap)-gap, 0))
	s.cut = s.cut || area.Max.Y > s.Height
	upright := func(v float64, r rune, color figure.Color) {
		if v >= axis.Min && v <= axis.Max {
			x := t.left + t.column(v)
			s.Fill(image.Rect(x, area.Min.Y, x+1, area.Max.Y), r, grid.Style{FG: color})
		}
	}
	upright(0, runes.LeftBlockOne, figure.Muted)
	for _, rule := range b.Rules {
		upright(rule.At, '╎', rule.Color)
	}
	for i, name := range b.Categories[:min(n, s.Height)] {
		y := top + i*(each+gap)
		name = s.fit(name, names)
		s.Write(names-grid.Width(name), y+(b.Lanes()-1)/2, name, grid.Style{})
		if each > b.Lanes() {
			t.stack(y, b.In(i))
			continue
		}
		for _, bar := range b.In(i) {
			t.value(t.bar(y+bar.Series, bar)+1, y+bar.Series, bar.Value, figure.Ink)
		}
	}
	if footer > 0 {
		l := level{axis, area.Min.X, area.Max.X, area.Max.Y, func(v float64) int { return t.left + t.column(v) }, amongLabels}
		if grid.Width(axis.Caption()) < s.Width-area.Max.X {
			l.caption = beside
		} else if spare > 1 {
			l.caption = below
		}
		s.levelAxis(l)
	}
}

// at is how many cells along the track a value lies.
func (t *track) at(v float64) float64 {
	return min(max(t.scale.Share(v), 0), 1)*float64(t.length) + t.shift
}

func (t *track) column(v float64) int { return int(t.at(v) + 1e-6) }

// bar draws to an eighth of a cell, and returns the column after it. One that runs off the axis ends in an arrow.
func (t *track) bar(y int, bar figure.Bar) int {
	from, to := t.at(min(bar.From, bar.To)), t.at(max(bar.From, bar.To))
	style, block := grid.Style{FG: bar.Color}, t.block(bar.Series)
	first, end := int(from+1e-6), int(math.Ceil(to-1e-6))
	for cell := first; cell < end; cell++ {
		x := t.left + cell
		before, filled := max(from-float64(cell), 0), min(to-float64(cell), 1)
		switch held := t.At(x, y); {
		case before > 0.1 && t.Stacked && !t.Mono && held.Style.FG != figure.Muted && runes.IsLeftBlockElement(rune(held.Glyph)):
			t.Set(x, y, rune(held.Glyph), grid.Style{FG: held.Style.FG, BG: bar.Color})
		case before > 0.75:
			t.Set(x, y, '▕', style)
		case before > 0.25:
			t.Set(x, y, '▐', style)
		case filled > 0.95 || block != runes.FullBlock && filled > 0.5:
			t.Set(x, y, block, style)
		case t.Stacked && !t.Mono && (held.Glyph == '▐' || held.Glyph == '▕'):
			t.Set(x, y, runes.LeftBlockElementFromFloat64(max(filled, 0.125)), grid.Style{FG: bar.Color, BG: held.Style.FG})
		default:
			t.Set(x, y, runes.LeftBlockElementFromFloat64(max(filled, 0.125)), style)
		}
	}
	switch share := t.scale.Share(bar.To); {
	case share > 1.001:
		t.Set(t.left+max(end-1, 0), y, '▶', style)
	case share < -0.001 && bar.Value < 0:
		t.Set(t.left+first, y, '◀', style)
	}
	return t.left + end
}

// value writes a number from a column, or from further left if it must, and returns the column after it.
func (t *track) value(x, y int, v float64, color figure.Color) int {
	text := t.fit(figure.Number(v, t.Digits), t.Width-t.left)
	return t.Write(min(x, t.Width-grid.Width(text)), y, text, grid.Style{FG: color})
}

// stack draws bars end to end, with each one's value under it and their sum at the end.
func (t *track) stack(y int, bars []figure.Bar) {
	end, sum := 0, 0.0
	for _, bar := range bars {
		end, sum = max(end, t.bar(y, bar)), sum+bar.Value
	}
	if len(bars) > 1 && !math.IsNaN(sum) {
		t.value(end+1, y, sum, figure.Ink)
	}
	slices.SortStableFunc(bars, func(a, b figure.Bar) int { return cmp.Compare(t.at(a.From)+t.at(a.To), t.at(b.From)+t.at(b.To)) })
	free := t.left
	for _, bar := range bars {
		width := grid.Width(figure.Number(bar.Value, t.Digits))
		x := max(t.left+(int(t.at(bar.From)+t.at(bar.To))-width+1)/2, free)
		if x+width > t.Width {
			t.cut = true
			return
		}
		free = t.value(x, y+1, bar.Value, bar.Color) + 1
	}
}
