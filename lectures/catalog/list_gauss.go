package catalog

import "vitui/lectures/demo"

var listGauss = []*demo.Demo{gaussianKL.Demo}
