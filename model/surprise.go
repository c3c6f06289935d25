package model

import "iter"

// A Streak is independent outcomes, taken together.
type Streak struct{ Chance, Surprise float64 }

// Streaks yields the first n outcomes together: their chances multiply, and their surprises add.
func Streaks(chances []float64) iter.Seq2[int, Streak] {
	return func(yield func(int, Streak) bool) {
		streak := Streak{Chance: 1}
		for n := 0; yield(n, streak) && n < len(chances); n++ {
			streak.Chance *= chances[n]
			streak.Surprise += Surprise(chances[n])
		}
	}
}

// EntropyCurve yields the entropy of two outcomes, as the first one's chance goes from 0 to 1.
func EntropyCurve(steps int) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for n := range steps + 1 {
			p := float64(n) / float64(steps)
			if !yield(n, Entropy([]float64{p, 1 - p})) {
				return
			}
		}
	}
}
