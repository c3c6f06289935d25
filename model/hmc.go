package model

import (
	"iter"
	"math"
)

// A Chain is where a sampler stands.
type Chain struct {
	Theta Theta
	Moved bool // the last proposal was accepted
}

// A puck is a point on the loss's surface, with the height and slope there.
type puck struct {
	theta, slope Theta
	loss         float64
}

// HMC is Hamiltonian Monte Carlo. Each move kicks θ at random and lets it slide over the
// loss like a puck. Physics would keep its energy; finite steps do not quite, so the move
// is accepted with probability e^(−energy gained). In the long run θ visits each place
// as often as the posterior says, though nothing here knows the evidence.
func HMC(data *Regression, start Theta, moves, leaps int, stepSize float64, rng *Rand) iter.Seq2[int, *Chain] {
	return func(yield func(int, *Chain) bool) {
		chain, here := &Chain{Theta: start}, puck{theta: start}
		here.loss = data.Loss(here.theta[:], here.slope[:])
		for n := 0; yield(n, chain) && n < moves; n++ {
			there, momentum := here, PriorDraw(rng) // N(0, I), as the prior is
			before := here.loss + momentum.Decay()  // height, plus ½ Σ momentum²
			there.leapfrog(data, &momentum, leaps, stepSize)
			after := there.loss + momentum.Decay()
			if chain.Moved = math.Log(rng.Uniform()) < before-after; chain.Moved {
				here, chain.Theta = there, there.theta
			}
		}
	}
}

// leapfrog follows Newton's laws: the slope changes the momentum, and the momentum the
// position, in turn. The first and the last change of momentum are half steps.
func (p *puck) leapfrog(data *Regression, momentum *Theta, leaps int, stepSize float64) {
	push := stepSize / 2
	for range leaps {
		for j := range momentum {
			momentum[j] -= push * p.slope[j]
			p.theta[j] += stepSize * momentum[j]
		}
		p.loss, push = data.Loss(p.theta[:], p.slope[:]), stepSize
	}
	for j := range momentum {
		momentum[j] -= stepSize / 2 * p.slope[j]
	}
}
