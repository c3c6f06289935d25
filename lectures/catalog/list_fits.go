package catalog

import "vitui/lectures/demo"

var listFits = []*demo.Demo{
	gaussianFit.Demo,
}
