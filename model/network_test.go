package model

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// noisyCurve is n points scattered about the curve of a known θ.
func noisyCurve(n int, noise float64) (*Regression, Theta) {
	rng, truth := NewRand(n), Theta{-0.5, -2, -0.6, 0.45, -0.45, -1, -0.15}
	data := &Regression{X: rng.Normals(make([]float64, n)), Noise: noise}
	for _, x := range data.X {
		data.Y = append(data.Y, truth.At(x)+noise*rng.Normal())
	}
	return data, truth
}

func TestLikelihoodIsAProductOfBells(t *testing.T) {
	for _, n := range []int{1, 2, 17, 24, 25, 60} {
		data, _ := noisyCurve(n, 0.3)
		theta, want := PriorDraw(NewRand(n+1)), 0.0
		for i, x := range data.X {
			f := theta[4]*math.Tanh(theta[0]*x+theta[2]) + theta[5]*math.Tanh(theta[1]*x+theta[3]) + theta[6]
			want += Normal{f, data.Noise}.LogProb(data.Y[i])
		}
		near(t, "the log likelihood", data.LogLikelihood(&theta), want, 1e-12)
		near(t, "the misfit", data.MisfitSlope(&theta, new(Theta)), data.PerfectFit()-want, 1e-12)
		checkGradient(t, data.Loss, theta[:])
	}
}

func TestCurvatureIsTheHessianAtAPerfectFit(t *testing.T) {
	data, truth := noisyCurve(30, 0)
	data.Noise = 0.5
	var want mat.SymDense
	fd.Hessian(&want, func(at []float64) float64 { return data.Loss(at, make([]float64, NetworkSize)) },
		truth[:], &fd.Settings{Formula: fd.Central, Step: 1e-4})
	if got := data.Curvature(&truth); !mat.EqualApprox(got, &want, 1e-4) {
		t.Errorf("the curvature is\n%.4f\nwant\n%.4f", mat.Formatted(got), mat.Formatted(&want))
	}
}

func TestCoolingSettlesInANarrowValley(t *testing.T) {
	data, truth := noisyCurve(200, 0.02)
	var end Theta
	for _, step := range Train(data, truth, Schedule{Steps: 2000, Rate: 0.05, Cooling: 100}) {
		end = Theta(step.Params)
	}
	if before, after := data.LeftToGain(truth), data.LeftToGain(end); before < 1 || after > 0.1 {
		t.Errorf("there were %v nats left to gain, and still are %v", before, after)
	}
}

func TestELBOGradient(t *testing.T) {
	data, _ := noisyCurve(9, 0.7)
	noise := slices.Chunk(NewRand(1).Normals(make([]float64, 5*NetworkSize)), NetworkSize)
	for _, size := range []int{MeanFieldSize, FullSize} {
		psi := NewRand(size).Normals(make([]float64, size))
		floats.Scale(0.4, psi)
		checkGradient(t, NegativeELBO(data, noise), psi)
	}
}

// Without data the posterior is the prior, the evidence is 1, and the ELBO is −KL(q ‖ prior).
func TestWithoutDataAllFindThePrior(t *testing.T) {
	nothing := &Regression{Noise: 1}
	var draws Average
	for _, chain := range HMC(nothing, Theta{3}, 4000, 5, 0.3, NewRand(1)) {
		draws.Add(chain.Theta[0])
	}
	near(t, "the chain's mean", draws.Mean(), 0, 0.06)
	near(t, "the chain's spread", draws.SD(), 1, 0.06)

	rng := NewRand(2)
	for n, step := range FitNetworkQ(nothing, NetworkQStart(rng), 1, Schedule{Steps: 600, Rate: 0.05}, rng) {
		if n == 600 {
			near(t, "KL(q ‖ prior)", step.Loss, 0, 1e-6)
		}
	}
}

func TestGivingUpOnHopelessDrawsChangesNothing(t *testing.T) {
	const draws = 3000
	data, _ := noisyCurve(17, 0.3)
	var logs []float64
	for theta := range NewRand(4).NormalRows(draws, NetworkSize) {
		logs = append(logs, data.LogLikelihood((*Theta)(theta)))
	}
	var total *LogSum
	for _, total = range SampleEvidence(data, draws, NewRand(4)) {
		continue
	}
	near(t, "the log evidence", total.LogMean(), floats.LogSumExp(logs)-math.Log(draws), 1e-13)
	near(t, "the largest share", total.LargestShare(), math.Exp(slices.Max(logs)-floats.LogSumExp(logs)), 1e-12)
}

func TestRectanglesUnderABellAddToOne(t *testing.T) {
	var area *LogSum
	for _, area = range Rectangles(Normal{2, 0.5}.LogProb, -3, 7, 50) {
		continue
	}
	near(t, "the log area", area.Log(), 0, 1e-12)
}

func TestPooledPartsAreTheWhole(t *testing.T) {
	rng, xs := NewRand(5), []float64{0.7}
	parts := []Predictive{NewPredictive(xs), NewPredictive(xs), NewPredictive(xs)}
	var outputs []float64
	for i := range 25 {
		theta := PriorDraw(rng)
		parts[1+i%2].Add(&theta)
		outputs = append(outputs, theta.At(xs[0]))
	}
	got := Pool(parts).At(0, 0.5)
	near(t, "the mean", got.Mu, stat.Mean(outputs, nil), 1e-12)
	near(t, "the spread", got.Sigma, math.Hypot(stat.StdDev(outputs, nil), 0.5), 1e-12)
}

func BenchmarkMisfitSlope(b *testing.B) {
	data, theta := noisyCurve(17, 0.1)
	var grad Theta
	for b.Loop() {
		data.MisfitSlope(&theta, &grad)
	}
}
