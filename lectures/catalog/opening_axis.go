package catalog

import (
	"vitui/lectures/demo"
	"vitui/lectures/figure"
)

// openingPlace is where step 0 stands on a log axis.
const openingPlace = 0.5

// openingAxis is a log axis of steps that also holds step 0, for runs whose first steps matter most.
func openingAxis[K, S any](t demo.Trace[K, S]) figure.Axis {
	axis := logStepAxis(t, "step")
	axis.Min, axis.Ticks = openingPlace, []figure.Tick{{At: openingPlace, Label: "0"}}
	for step := 1.0; step <= axis.Max; step *= 10 {
		axis.Ticks = append(axis.Ticks, figure.Tick{At: step, Label: figure.Brief(step)})
	}
	return axis
}

// fromOpening puts a history on an openingAxis.
func fromOpening(line figure.Line) figure.Line {
	line.X[0] = openingPlace
	return line
}
