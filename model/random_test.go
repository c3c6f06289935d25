package model

import "testing"

func TestNormalsArePyTorchs(t *testing.T) {
	near(t, "randn(7)[0] from seed 11", NewRand(11).Normals(make([]float64, 7))[0], 0.7376294517619426, 1e-13)
	near(t, "randn(140)[1] from seed 12", NewRand(12).Normals(make([]float64, 140))[1], 1.3938455723319432, 1e-13)
}
