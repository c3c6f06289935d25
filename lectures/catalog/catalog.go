// Package catalog is the lecture's demos, one file each.
package catalog

import (
	"fmt"
	"slices"
	"strings"

	"vitui/lectures/demo"
	"vitui/lectures/nearest"
)

// All returns the demos, in the lecture's order.
func All() []*demo.Demo {
	return slices.Concat(listNetwork, listCodes, listApps, listGauss, listSampling, listFits, listELBO)
}

// Find returns a demo by name.
func Find(name string) (*demo.Demo, error) {
	var names []string
	for _, d := range All() {
		if strings.EqualFold(d.Name, name) {
			return d, nil
		}
		names = append(names, d.Name)
	}
	return nil, fmt.Errorf("there is no demo %q: %s", name, nearest.Hint(name, names))
}
