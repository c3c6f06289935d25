package picture

import (
	"cmp"
	"math"
	"slices"

	"vitui/lectures/figure"
)

// A track is where bars run, on their sides as in the terminal.
type track struct {
	*pen
	area   box
	scale  figure.Scale
	digits int
}

func (p *pen) bars(b figure.Bars, width float64) point {
	const thickness, gap, leastLength = 12.0, 8.0, 70.0
	head, axis := p.header(b.Title, b.Legend(), width), b.Range()
	stacked := b.Stacked && len(b.Series) > 1
	pitch := float64(b.Lanes())*thickness + gap
	if stacked {
		pitch += smallType.leading()
	}
	before, after := max(bodyType.widest(b.Categories...)+tickGap+1, overhang(axis, width)), overhang(axis, width)
	for i := range b.Categories {
		for _, bar := range b.In(i) {
			after = max(after, 2*tickGap+smallType.widest(figure.Number(bar.Value, b.Digits), figure.Number(bar.To, b.Digits)))
		}
	}
	corner := point{before, head.y}
	area := box{corner, corner.plus(max(width-before-after, leastLength), pitch*float64(max(len(b.Categories), 1)))}
	t := track{p, area, axis.Scale(), b.Digits}

	bottom := p.levelAxis(axis, area)
	upright := func(v float64, n nib) {
		if v >= axis.Min && v <= axis.Max {
			p.stroke(n, trace{{t.at(v), area.min.y}, {t.at(v), area.max.y}})
		}
	}
	for _, rule := range b.Rules {
		upright(rule.At, ruleNib(rule.Color))
	}
	for i, name := range b.Categories {
		top, bars := area.min.y+float64(i)*pitch+gap/2, b.In(i)
		p.write(name, point{before - tickGap - 1, top + float64(b.Lanes())*thickness/2}, right, bodyType, tone(figure.Ink))
		if stacked {
			t.stack(bars, top, thickness)
			continue
		}
		for _, bar := range bars {
			y := top + float64(bar.Series)*thickness
			t.value(bar.Value, point{t.bar(bar, y, thickness), y + thickness/2})
		}
	}
	upright(0, axisNib)
	return point{max(head.x, area.max.x+after), bottom}
}

func (t track) at(v float64) float64 {
	return t.area.at(figure.Point{X: min(max(t.scale.Share(v), 0), 1)}).x
}

// bar returns its right end. One that runs off the axis is pointed.
func (t track) bar(bar figure.Bar, top, thickness float64) float64 {
	from, to := t.at(bar.From), t.at(bar.To)
	shoulder := to
	if share := t.scale.Share(bar.To); share > 1.001 || share < -0.001 {
		shoulder -= math.Copysign(min(thickness/2, math.Abs(to-from)), to-from)
	}
	high, low := top+0.5, top+thickness-0.5
	t.fill(tone(bar.Color), trace{{from, high}, {shoulder, high}, {to, top + thickness/2}, {shoulder, low}, {from, low}, {from, high}})
	return max(from, to)
}

func (t track) value(v float64, end point) {
	text := figure.Number(v, t.digits)
	t.writeOver(text, end.plus(3+smallType.width(text)/2, 0), smallType, tone(figure.Ink))
}

// stack draws bars end to end, with each one's value under it and their sum at the end.
func (t track) stack(bars []figure.Bar, top, thickness float64) {
	middle := func(bar figure.Bar) float64 { return (t.at(bar.From) + t.at(bar.To)) / 2 }
	slices.SortStableFunc(bars, func(a, b figure.Bar) int { return cmp.Compare(middle(a), middle(b)) })
	end, sum, free := 0.0, 0.0, t.area.min.x+2
	for _, bar := range bars {
		end, sum = max(end, t.bar(bar, top, thickness)), sum+bar.Value
		text := figure.Number(bar.Value, t.digits)
		x := max(middle(bar)-smallType.width(text)/2, free)
		t.write(text, point{x, top + thickness + smallType.leading()/2}, left, smallType, tone(bar.Color))
		free = x + smallType.width(text) + tickGap
	}
	if len(bars) > 1 && !math.IsNaN(sum) {
		t.value(sum, point{end, top + thickness/2})
	}
}
