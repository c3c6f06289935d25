package demo

import (
	"fmt"
	"strings"

	"vitui/lectures/figure"
)

// Provenance says which of the user's numbers a request runs on.
func (r Request) Provenance() string {
	var names []string
	for _, column := range r.Data.Columns {
		names = append(names, column.Name)
	}
	rows := figure.Number(float64(len(r.Data.Columns[0].Values)), 0)
	return fmt.Sprintf("%s rows of %s, from %s.", rows, strings.Join(names, " and "), r.Data.Name)
}

// Chosen returns knob=value for each default that the user's data has changed, unless the knob is set.
func (r Request) Chosen() (settings []string) {
	builtIn, suited := r.Demo.Request(nil), r.Demo.Request(r.Data).Knobs()
	for i, knob := range r.Knobs() {
		usual, _ := builtIn.Knob(knob.Name)
		if text := knob.Value.Typed(); text != usual.Typed() && text == suited[i].Value.Typed() {
			settings = append(settings, knob.Name+"="+text)
		}
	}
	return settings
}
