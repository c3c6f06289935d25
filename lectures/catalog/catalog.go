// Package catalog is the lecture's demos, one file each.
package catalog

import (
	"fmt"
	"strings"

	"vitui/lectures/demo"
	"vitui/lectures/nearest"
)

// All returns the demos, in the lecture's order.
func All() []*demo.Demo {
	return []*demo.Demo{
		// Part 1
		bayesUpdate.Demo, priorDraws.Demo, mapTraining.Demo, twoThetas.Demo, evidenceArea.Demo, gridCost.Demo,
		evidenceSampling.Demo, hmcPredictive.Demo, threeWays.Demo, familyChoice.Demo,
		// Part 2
		surprise.Demo, entropyCurve.Demo, entropyDays.Demo, prefixDecode.Demo, huffman.Demo, twoCodes.Demo,
		discreteKL.Demo, softLabels.Demo, distillation.Demo, gaussianKL.Demo, diagonalKL.Demo,
		discreteSampling.Demo, gaussianSampling.Demo, estimateSpread.Demo, klEstimators.Demo, coinEvidence.Demo,
		// Part 3
		klGrid.Demo, gaussianFit.Demo, oneStep.Demo, covarianceFit.Demo, mixtureDraws.Demo, mixtureKL.Demo,
		mixtureFit.Demo, gradientPaths.Demo, reparam.Demo, klDirection.Demo,
		// Parts 4 and 5
		coinELBO.Demo, coinFit.Demo, gaussianMean.Demo, networkVI.Demo,
	}
}

// Find returns a demo by name.
func Find(name string) (*demo.Demo, error) {
	var names []string
	for _, d := range All() {
		if strings.EqualFold(d.Name, name) {
			return d, nil
		}
		names = append(names, d.Name)
	}
	return nil, fmt.Errorf("there is no demo %q: %s", name, nearest.Hint(name, names))
}
