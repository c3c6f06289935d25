package figure

import (
	"math"
	"slices"
	"strconv"
)

// A Tick is a labelled place on an axis.
type Tick struct {
	At    float64
	Label string
}

// RoundTicks returns the axis's named ticks that are in range, or else round ones: as many as
// it can up to most, though it goes past that rather than give fewer than two.
func (a Axis) RoundTicks(most int) []Tick {
	most = min(max(most, 2), 20)
	switch {
	case !a.settled():
		return nil
	case len(a.Ticks) > 0:
		return slices.DeleteFunc(slices.Clone(a.Ticks), func(t Tick) bool { return !(t.At >= a.Min && t.At <= a.Max) })
	case a.Log && a.Max >= 10*a.Min*(1-slack):
		return a.logTicks(most)
	}
	return a.linearTicks(most)
}

// A step is a round distance between ticks: digits × 10^power.
type step struct {
	digits int64 // 1, 2, 25 or 5
	power  int
}

// decimal is the number nearest to digits × 10^power, which a product would often miss.
func decimal(digits int64, power int) float64 {
	const exact = 22 // powers of ten up to this one are exact
	if -exact <= power && power < 0 {
		return float64(digits) / math.Pow10(-power)
	}
	if 0 <= power && power <= exact {
		return float64(digits) * math.Pow10(power)
	}
	v, _ := strconv.ParseFloat(strconv.FormatInt(digits, 10)+"e"+strconv.Itoa(power), 64)
	return v
}

func (s step) size() float64         { return s.times(1) }
func (s step) times(n int64) float64 { return decimal(n*s.digits, s.power) }

func (s step) next() step {
	switch s.digits {
	case 1:
		return step{2, s.power}
	case 2:
		if s.power < 0 { // quarters suit probabilities, but a count has no tick at 2.5
			return step{25, s.power - 1}
		}
		return step{5, s.power}
	case 25:
		return step{5, s.power + 1}
	}
	return step{1, s.power + 1}
}

// stepAbove is the least round step of at least that size.
func stepAbove(size float64) step {
	s := step{1, int(math.Floor(math.Log10(size)))}
	for s.size() < size*(1-slack) {
		s = s.next()
	}
	return s
}

// multiples returns the first and last multiples of a step within the axis.
func (a Axis) multiples(s step) (first, last int64) {
	return int64(math.Ceil(a.Min/s.size() - slack)), int64(math.Floor(a.Max/s.size() + slack))
}

func (a Axis) linearTicks(most int) []Tick {
	s := stepAbove((a.Max - a.Min) / float64(4*most))
	first, last := a.multiples(s)
	for try := s.next(); last-first >= int64(most) && try.size() <= a.Max-a.Min; try = try.next() {
		if from, to := a.multiples(try); to > from {
			s, first, last = try, from, to
		}
	}
	size := max(math.Abs(s.times(first)), math.Abs(s.times(last)))
	ticks := make([]Tick, 0, last-first+1)
	for n := first; n <= last; n++ {
		ticks = append(ticks, Tick{s.times(n), tickLabel(n*s.digits, s.power, size)})
	}
	return ticks
}

// tickLabel writes digits × 10^power exactly, in the notation for numbers of that size.
func tickLabel(digits int64, power int, size float64) string {
	switch {
	case digits == 0:
		return "0"
	case size >= 1e12 || size < 1e-3:
		return Scientific(decimal(digits, power), -1)
	case size >= 1e9 && power >= 6:
		return Number(decimal(digits, power-9), -1) + "B"
	case size >= 1e6 && power >= 3:
		return Number(decimal(digits, power-6), -1) + "M"
	case size >= 1e4 && power >= 3:
		return Number(decimal(digits, power-3), -1) + "k"
	case size >= 1e9:
		return Scientific(decimal(digits, power), -1)
	}
	return Number(decimal(digits, power), max(-power, 0))
}

// logTicks are every so many powers of ten, or 1, 2 and 5 times each where there is room.
func (a Axis) logTicks(most int) []Tick {
	first, last := int(math.Ceil(math.Log10(a.Min)-slack)), int(math.Floor(math.Log10(a.Max)+slack))
	label := func(digit int64, power int) Tick {
		at := decimal(digit, power)
		if (first < -3 || last > 4) && power != 0 {
			return Tick{at, Scientific(at, 0)}
		}
		return Tick{at, tickLabel(digit, power, at)}
	}
	var ticks []Tick
	if last-first <= 2 {
		for power := first - 1; power <= last; power++ {
			for _, digit := range []int64{1, 2, 5} {
				if at := decimal(digit, power); at >= a.Min*(1-slack) && at <= a.Max*(1+slack) {
					ticks = append(ticks, label(digit, power))
				}
			}
		}
		if len(ticks) <= most || last == first {
			return ticks
		}
		ticks = ticks[:0]
	}
	stride := (last-first)/most + 1
	if stride > 3 && stride < last-first {
		stride = min(int(stepAbove(float64(stride)).size()), last-first)
	}
	start := int(math.Ceil(float64(first)/float64(stride))) * stride
	if start+stride > last {
		start = first
	}
	for power := start; power <= last; power += stride {
		ticks = append(ticks, label(1, power))
	}
	return ticks
}
