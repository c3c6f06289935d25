package model

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"
)

var lectureCoin = Coin{17, 13, Beta{5, 3}}

func TestCoinELBOAndKLAddUpToTheEvidence(t *testing.T) {
	rng := NewRand(1)
	shape := func() float64 { return math.Exp(2 * rng.Normal()) }
	for range 200 {
		c, q := Coin{int(50 * rng.Uniform()), int(50 * rng.Uniform()), Beta{shape(), shape()}}, Beta{shape(), shape()}
		near(t, "ELBO + KL", c.ELBO(q)+BetaKL(q, c.Posterior()), c.LogEvidence(), 1e-8)
		near(t, "the posterior's ELBO", c.ELBO(c.Posterior()), c.LogEvidence(), 1e-8)
		near(t, "the entropy", q.Entropy(), distuv.Beta{Alpha: q.A, Beta: q.B}.Entropy(), 1e-8)
	}
}

func TestTheChancesOfEveryCountAddUpToOne(t *testing.T) {
	var total float64
	for heads := range 31 {
		c := Coin{heads, 30 - heads, lectureCoin.Prior}
		total += math.Exp(c.LogEvidence() + c.LogOrderings())
	}
	near(t, "the total", total, 1, 1e-10)
}

func TestAGammaDrawMovesWithItsQuantile(t *testing.T) {
	for _, shape := range []float64{0.3, 1, 5, 22, largeShape, largeShape + 1, 5000} {
		var sampler GammaSampler
		sampler.Reset(shape, nil)
		for _, chance := range []float64{1e-4, 0.1, 0.5, 0.9, 0.9999} {
			logQuantile := func(a float64) float64 { return math.Log(mathext.GammaIncRegInv(a, chance)) }
			want := fd.Derivative(logQuantile, shape, &fd.Settings{Formula: fd.Central, Step: 1e-4 * shape})
			near(t, "the slope's ratio to the quantile's", sampler.at(math.Exp(logQuantile(shape))).LogByShape/want, 1, 1e-3)
		}
	}
}

func TestTheSampledLossAndItsGradientAreUnbiased(t *testing.T) {
	exact := func(psi []float64) float64 { return -lectureCoin.ELBO(BetaAt(psi)) }
	for _, q := range []Beta{{10, 10}, {0.7, 2}, {400, 150}} {
		psi, grad := []float64{math.Log(q.A), math.Log(q.B)}, make([]float64, 2)
		loss := lectureCoin.SampledLoss(200, rand.NewPCG(1, 2))
		var sampled [3]Average
		for range 200 {
			sampled[2].Add(loss(psi, grad))
			sampled[0].Add(grad[0])
			sampled[1].Add(grad[1])
		}
		for i, want := range append(fd.Gradient(nil, exact, psi, &fd.Settings{Formula: fd.Central}), exact(psi)) {
			if got := sampled[i]; math.Abs(got.Mean()-want) > 4*got.StandardError() {
				t.Errorf("at %v, number %d is %v ± %v, want %v", q, i, got.Mean(), got.StandardError(), want)
			}
		}
	}
}
