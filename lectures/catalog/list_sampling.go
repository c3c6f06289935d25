package catalog

import "vitui/lectures/demo"

var listSampling = []*demo.Demo{
	gaussianSampling.Demo,
	estimateSpread.Demo,
	klEstimators.Demo,
	coinEvidence.Demo,
}
