package model

// BayesUpdate is Bayes' rule over a list of hypotheses. The joint is prior × likelihood,
// the evidence is the joint's sum, and the posterior is the joint divided by the evidence.
// What no hypothesis allows has an evidence of 0, and leaves no belief at all.
func BayesUpdate(prior, likelihood []float64) (joint, posterior []float64, evidence float64) {
	joint, posterior = make([]float64, len(prior)), make([]float64, len(prior))
	for a := range prior {
		joint[a] = prior[a] * likelihood[a]
		evidence += joint[a]
	}
	for a := range prior {
		if joint[a] > 0 {
			posterior[a] = joint[a] / evidence
		}
	}
	return joint, posterior, evidence
}
