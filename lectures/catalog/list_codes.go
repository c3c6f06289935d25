package catalog

import "vitui/lectures/demo"

var listCodes = []*demo.Demo{
	discreteKL.Demo,
}
