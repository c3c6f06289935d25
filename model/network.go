package model

// NetworkSize is the number of the network's parameters.
const NetworkSize = 7

// Theta is the network's parameters: (w₁, w₂, b₁, b₂, v₁, v₂, c).
type Theta [NetworkSize]float64

// At is the network's output, f(x) = v₁ tanh(w₁x + b₁) + v₂ tanh(w₂x + b₂) + c.
func (t *Theta) At(x float64) float64 {
	return t[4]*tanh(t[0]*x+t[2]) + t[5]*tanh(t[1]*x+t[3]) + t[6]
}

// hiddenUnits is the outputs of the two hidden units at one input.
type hiddenUnits struct{ h1, h2 float64 }

// hidden writes the hidden units at each of xs. In a loop of their own the
// processor overlaps many tanhs, which it cannot do amid other work.
func (t *Theta) hidden(units []hiddenUnits, xs []float64) {
	w1, w2, b1, b2 := t[0], t[1], t[2], t[3]
	for i, x := range xs[:len(units)] {
		units[i] = hiddenUnits{tanh(w1*x + b1), tanh(w2*x + b2)}
	}
}

// PriorDraw draws θ from the prior: each parameter from N(0, 1).
func PriorDraw(rng *Rand) (theta Theta) {
	rng.Normals(theta[:])
	return theta
}

// Decay is ½ Σ θⱼ², the weight decay that the prior amounts to.
func (t *Theta) Decay() (sum float64) {
	for _, parameter := range t {
		sum += parameter * parameter
	}
	return sum / 2
}

// LogPrior is log p(θ) = −½ Σ θⱼ² − 7 log √2π.
func (t *Theta) LogPrior() float64 { return -t.Decay() - NetworkSize*logRootTwoPi }
