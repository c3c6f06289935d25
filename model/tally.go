package model

import (
	"iter"
	"slices"
)

// A Tally is what the draws so far have shown.
type Tally struct {
	Average           // of their scores
	Counts  []float64 // of each outcome
}

// SampleOutcomes draws outcomes from p and averages their scores. As each outcome's
// share of the draws nears p(x), the plain average nears Σ p(x) score(x).
func SampleOutcomes(p, score []float64, draws int, rng *Rand) iter.Seq2[int, *Tally] {
	return func(yield func(int, *Tally) bool) {
		tally := &Tally{Counts: make([]float64, len(p))}
		for n := 0; yield(n, tally) && n < draws; n++ {
			x := rng.Pick(p)
			tally.Counts[x]++
			tally.Add(score[x])
		}
	}
}

// Clone returns a copy that later draws leave alone.
func (t *Tally) Clone() Tally { return Tally{t.Average, slices.Clone(t.Counts)} }

// Shares is each outcome's fraction of the draws.
func (t *Tally) Shares() []float64 {
	shares := make([]float64, len(t.Counts))
	for x, count := range t.Counts {
		shares[x] = count / float64(max(t.N, 1))
	}
	return shares
}
