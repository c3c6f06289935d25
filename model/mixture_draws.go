package model

import "iter"

// A MixtureDraw is a value θ, and the bump z that it came from.
type MixtureDraw struct {
	Bump  int
	Theta float64
}

// SampleMixture draws in two moves: it picks a bump by its weight, then draws from that bell.
// Step 0 comes before any draw.
func SampleMixture(p *Mixture, draws int, rng *Rand) iter.Seq2[int, MixtureDraw] {
	weights := make([]float64, len(p.Bumps))
	for k, b := range p.Bumps {
		weights[k] = b.Weight
	}
	return func(yield func(int, MixtureDraw) bool) {
		var draw MixtureDraw
		for n := 0; yield(n, draw) && n < draws; n++ {
			z := rng.Pick(weights)
			draw = MixtureDraw{z, p.Bumps[z].Mu + p.Bumps[z].Sigma*rng.Normal()}
		}
	}
}
