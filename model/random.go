package model

import (
	"math"

	"gonum.org/v1/gonum/mathext/prng"
)

// Rand draws the same digits as PyTorch (CPU, float64) does from the same seed.
type Rand struct {
	bits     prng.MT19937
	spare    float64 // the second normal of the last single draw
	hasSpare bool
}

// NewRand is torch.manual_seed(seed).
func NewRand(seed int) *Rand {
	r := new(Rand)
	r.bits.Seed(uint64(uint32(seed)))
	return r
}

// Uniform is torch.rand(()): a draw from [0, 1).
func (r *Rand) Uniform() float64 {
	return float64(r.bits.Uint64()&(1<<53-1)) / (1 << 53)
}

// Normal is torch.randn(()): a draw from N(0, 1).
func (r *Rand) Normal() float64 {
	if r.hasSpare {
		r.hasSpare = false
		return r.spare
	}
	turn, radius := r.Uniform(), r.Uniform()
	var draw float64
	draw, r.spare = boxMuller(radius, turn)
	r.hasSpare = true
	return draw
}

// normalBlock is how many normals PyTorch makes at a time.
const normalBlock = 16

// Normals is torch.randn(len(dst)). It fills dst and returns it.
func (r *Rand) Normals(dst []float64) []float64 {
	if len(dst) < normalBlock {
		for i := range dst {
			dst[i] = r.Normal()
		}
		return dst
	}
	rest := dst
	for ; len(rest) >= normalBlock; rest = rest[normalBlock:] {
		r.fillBlock(rest)
	}
	if len(rest) > 0 {
		// PyTorch spends a uniform on each leftover place, then redraws the last block whole.
		for range rest {
			r.Uniform()
		}
		r.fillBlock(dst[len(dst)-normalBlock:])
	}
	return dst
}

func (r *Rand) fillBlock(dst []float64) {
	const half = normalBlock / 2
	for j := range normalBlock {
		dst[j] = r.Uniform()
	}
	for j := range half {
		dst[j], dst[j+half] = boxMuller(dst[j], dst[j+half])
	}
}

// boxMuller turns two uniforms into two normals: √(−2 log(1 − radius)) · (cos, sin)(2π turn).
func boxMuller(radius, turn float64) (x, y float64) {
	r := math.Sqrt(-2 * math.Log(1-radius))
	sin, cos := math.Sincos(2 * math.Pi * turn)
	return r * cos, r * sin
}

// Pick draws an outcome with the given probabilities, from one uniform.
func (r *Rand) Pick(probabilities []float64) int {
	u, below, possible := r.Uniform(), 0.0, 0
	for i, p := range probabilities {
		if below += p; u < below {
			return i
		}
		if p > 0 {
			possible = i
		}
	}
	return possible // the sum fell short of 1 by rounding
}
