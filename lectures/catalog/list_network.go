package catalog

import "vitui/lectures/demo"

var listNetwork = []*demo.Demo{}
