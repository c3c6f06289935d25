package catalog

import "vitui/lectures/demo"

var listSampling = []*demo.Demo{}
