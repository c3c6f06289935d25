package model

import (
	"math"
	"testing"
)

func TestTanhIsMaths(t *testing.T) {
	rng := NewRand(1)
	zs := []float64{0, 1e-300, -1e-9, 1.0 / 512, 19.999, 20, 20.002, -20.002, -21, 1 << 44, -1 << 44, -1 << 46, 1e300, math.Inf(-1)}
	for range 50_000 {
		zs = append(zs, rng.Normal()*math.Exp(2*rng.Normal()))
	}
	for _, z := range zs {
		near(t, "tanh", tanh(z), math.Tanh(z), 1e-15)
	}
	if !math.IsNaN(tanh(math.NaN())) {
		t.Error("tanh hides a NaN, and with it a fit that has diverged")
	}
}

func TestBoxMullerIsMaths(t *testing.T) {
	const ulp = 1.0 / (1 << 53)
	rng := NewRand(2)
	uniforms := []float64{0, ulp, 1e-9, 1.0 / 1024, 0.25, 0.5, 0.5 + ulp, 1 - ulp}
	for range 200 {
		uniforms = append(uniforms, rng.Uniform())
	}
	for _, u := range uniforms {
		for _, v := range uniforms {
			x, y := []float64{u}, []float64{v}
			boxMuller(x, y)
			radius := math.Sqrt(-2 * math.Log(1-u))
			near(t, "the cosine's normal", x[0], radius*math.Cos(2*math.Pi*v), 1e-14)
			near(t, "the sine's normal", y[0], radius*math.Sin(2*math.Pi*v), 1e-14)
		}
	}
}

func BenchmarkNormals(b *testing.B) {
	rng, draws := NewRand(0), make([]float64, 1024)
	for b.Loop() {
		rng.Normals(draws)
	}
}
