package model

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// randomDistribution has some outcomes far rarer than others.
func randomDistribution(rng *Rand, outcomes int) []float64 {
	p := make([]float64, outcomes)
	for x := range p {
		p[x] = math.Exp(2 * rng.Normal())
	}
	floats.Scale(1/floats.Sum(p), p)
	return p
}

func TestDiscreteKLIsCrossEntropyLessEntropy(t *testing.T) {
	rng := NewRand(1)
	for trial := range 200 {
		p, q := randomDistribution(rng, 2+trial%11), randomDistribution(rng, 2+trial%11)
		got := []float64{Entropy(p), CrossEntropy(p, q), KL(p, q), CrossEntropy(p, q) - Entropy(p), KL(p, p)}
		want := []float64{stat.Entropy(p), stat.CrossEntropy(p, q), stat.KullbackLeibler(p, q), KL(p, q), 0}
		if !floats.EqualApprox(got, want, 1e-12) || KL(p, q) <= 0 {
			t.Fatalf("p = %v, q = %v: got %v, want %v", p, q, got, want)
		}
	}
}

func TestImpossibleOutcomes(t *testing.T) {
	sure, fair, other := []float64{1, 0}, []float64{0.5, 0.5}, []float64{0, 1}
	got := []float64{Entropy(sure), KL(sure, sure), KL(sure, fair), KL(fair, sure), KL(sure, other), CrossEntropy(fair, sure)}
	if want := []float64{0, 0, Bit, math.Inf(1), math.Inf(1), math.Inf(1)}; !floats.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestStreakSurpriseIsThatOfItsChance(t *testing.T) {
	for n, streak := range Streaks([]float64{0.9, 0.9, 0.1, 0.5, 1}) {
		if want := -math.Log(streak.Chance); math.Abs(streak.Surprise-want) > 1e-12 {
			t.Errorf("after %d days the surprise is %v, want %v", n, streak.Surprise, want)
		}
	}
}

func TestEntropyCurve(t *testing.T) {
	quarter := 2 - 0.75*math.Log2(3)
	var got []float64
	for _, entropy := range EntropyCurve(4) {
		got = append(got, entropy/Bit)
	}
	if want := []float64{0, quarter, 1, quarter, 0}; !floats.EqualApprox(got, want, 1e-12) {
		t.Errorf("got %v bits, want %v", got, want)
	}
}

func TestTallyIsTheSumWeightedByShares(t *testing.T) {
	p, score := []float64{0.7, 0, 0.3}, []float64{1, math.Inf(1), -2}
	var last Tally
	for _, tally := range SampleOutcomes(p, score, 10000, NewRand(5)) {
		last = tally.Clone()
	}
	if want := Expect(last.Shares(), score); last.N != 10000 || math.Abs(last.Mean()-want) > 1e-12 {
		t.Errorf("%d draws average %v, want %v", last.N, last.Mean(), want)
	}
	if want := Expect(p, score); math.Abs(last.Mean()-want) > 4*last.StandardError() {
		t.Errorf("the average %v is far from the expectation %v", last.Mean(), want)
	}
}
