package catalog

import "vitui/lectures/demo"

var listELBO = []*demo.Demo{coinELBO.Demo, coinFit.Demo, gaussianMean.Demo}
