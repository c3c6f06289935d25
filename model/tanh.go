package model

import "math"

// The network spends most of its time in tanh, so it has one that the compiler can inline.
const (
	tanhReach   = 20  // beyond it, tanh is ±1 to the last bit
	tanhPerUnit = 256 // table entries
	tanhMiddle  = tanhReach * tanhPerUnit

	// Floats from 2⁴⁴ to 2⁴⁵ are 1/256 apart. So adding tanhRounder rounds to
	// the nearest entry, and leaves that entry's index in the low bits.
	tanhRounder = 1<<44 + tanhReach
	tanhBase    = (1023 + 44) << 52 // the bits of 2⁴⁴
)

var tanhTable = func() (table [2*tanhMiddle + 1]float64) {
	for i := range tanhMiddle + 1 {
		t := math.Tanh(float64(i) / tanhPerUnit)
		table[tanhMiddle+i], table[tanhMiddle-i] = t, -t
	}
	return table
}()

// tanh is math.Tanh to within 10⁻¹⁵. It looks up the nearest entry a, and adds the
// rest d by tanh(a + d) = (tanh a + tanh d) / (1 + tanh a tanh d), with tanh d ≈ d / (1 + d²/3).
func tanh(z float64) float64 {
	rounded := z + tanhRounder
	if i := math.Float64bits(rounded) - tanhBase; i <= 2*tanhMiddle {
		d := z - (rounded - tanhRounder)
		u := 1 + d*d*(1.0/3)
		return (tanhTable[i]*u + d) / (u + tanhTable[i]*d)
	}
	return max(-1, min(z, 1))
}

// tanhOfLine returns tanh(wx + b) for each of xs, in the room given. In a loop of
// their own the processor overlaps these, which it cannot do amid other work.
func tanhOfLine(room, xs []float64, w, b float64) []float64 {
	room = room[:len(xs)]
	for i, x := range xs {
		room[i] = tanh(w*x + b)
	}
	return room
}
