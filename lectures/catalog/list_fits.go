package catalog

import "vitui/lectures/demo"

var listFits = []*demo.Demo{
	threeWays.Demo, familyChoice.Demo, diagonalKL.Demo, klGrid.Demo, gaussianFit.Demo, oneStep.Demo, covarianceFit.Demo,
	mixtureDraws.Demo, mixtureKL.Demo, mixtureFit.Demo, gradientPaths.Demo, reparam.Demo, klDirection.Demo,
}
