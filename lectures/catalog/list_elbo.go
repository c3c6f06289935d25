package catalog

import "vitui/lectures/demo"

var listELBO = []*demo.Demo{}
