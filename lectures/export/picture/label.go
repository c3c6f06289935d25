package picture

import (
	"image"
	"iter"
	"math"

	"vitui/lectures/figure"
)

// label writes beside its point, on the side where it hides least.
func (s *surface) label(l figure.Label) {
	place := s.frame.Place(l.X, l.Y)
	if !place.Inside() {
		return
	}
	x, y := smallType.width(l.Text)/2+1, smallType.size/2+1
	best, least := box{}, math.Inf(1)
	for _, side := range []point{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}, {1, -3}, {1, 3}} {
		at := s.area.at(place).plus(side.x*(x+3), side.y*(y+1))
		inside := s.area.grown(-x, -y).nearest(at)
		room := around(inside, x, y)
		cost := math.Hypot(at.x-inside.x, at.y-inside.y)
		if math.Abs(side.y) > 1 { // so far off, it might seem to be another point's
			cost += textInk
		}
		for spot := range room.spots() {
			cost += s.inked[spot]
		}
		if cost < least {
			best, least = room, cost
		}
	}
	for spot := range best.spots() {
		s.inked[spot] = textInk
	}
	s.writeOver(l.Text, best.middle(), smallType, tone(l.Color))
}

// What it costs a label to hide a spot.
const lineInk, markInk, textInk = 1, 4, 20

// A spot is a square of this side, in which labels look for room.
const spotSide = 3

func spotAt(p point) image.Point { return image.Pt(int(p.x/spotSide), int(p.y/spotSide)) }

func (b box) spots() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		first, last := spotAt(b.min), spotAt(b.max)
		for at := first; at.Y <= last.Y; at.Y++ {
			for at.X = first.X; at.X <= last.X; at.X++ {
				if !yield(at) {
					return
				}
			}
		}
	}
}

// ink notes the spots that a trace passes through, if there are labels to keep off them.
func (s *surface) ink(t trace, cost float64) {
	for i := 0; i < len(t) && s.inked != nil; i++ {
		from, to := t[max(i-1, 0)], t[i]
		steps := 1 + math.Floor(math.Hypot(to.x-from.x, to.y-from.y)/spotSide)
		for n := 1.0; n <= steps; n++ {
			spot := spotAt(from.plus(n/steps*(to.x-from.x), n/steps*(to.y-from.y)))
			s.inked[spot] = max(s.inked[spot], cost)
		}
	}
}
