package catalog

import "vitui/lectures/demo"

var listApps = []*demo.Demo{}
