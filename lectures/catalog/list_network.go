package catalog

import "vitui/lectures/demo"

var listNetwork = []*demo.Demo{
	bayesUpdate.Demo, priorDraws.Demo, mapTraining.Demo, twoThetas.Demo, evidenceArea.Demo,
	gridCost.Demo, evidenceSampling.Demo, hmcPredictive.Demo, networkVI.Demo,
}
