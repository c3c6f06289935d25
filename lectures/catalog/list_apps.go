package catalog

import "vitui/lectures/demo"

var listApps = []*demo.Demo{softLabels.Demo, distillation.Demo}
