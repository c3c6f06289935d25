package catalog

import (
	"context"
	"io/fs"
	"math"
	"slices"
	"testing"
	"time"

	"vitui/lectures/demo"
	"vitui/model"
)

// TestEveryKnobAtItsEnds turns each knob in turn to each of its extremes. A run
// that is long is judged by what it has computed so far, and must stop when told.
func TestEveryKnobAtItsEnds(t *testing.T) {
	runner := demo.NewRunner()
	for _, d := range All() {
		t.Run(d.Name, func(t *testing.T) {
			plain := d.Request(nil)
			inspect(t, runner, plain)
			for _, knob := range plain.Knobs() {
				for _, end := range knob.Ends {
					// An end may be refused for another knob's sake, as when lengths differ.
					if request, err := plain.With(knob.Name + "=" + end); err == nil {
						inspect(t, runner, request)
					}
				}
			}
			for _, preset := range d.Presets {
				inspect(t, runner, request(t, d.Name, "preset="+preset.Name))
			}
		})
	}
}

func inspect(t *testing.T, runner *demo.Runner, request demo.Request) {
	t.Helper()
	run := runner.Watch(request, demo.Host)
	for began := false; !began; began = run.Done() || run.At(0).Ready() {
		enough, cancel := context.WithTimeout(t.Context(), 150*time.Millisecond)
		_ = run.Wait(enough)
		cancel()
	}
	if err := run.Err(); err != nil {
		t.Fatalf("%v: %v", request.Settings(), err)
	}
	run.Release()
	_ = run.Wait(t.Context())
	last := run.At(demo.End).Step()
	for _, step := range []int{0, 1, last / 2, last} {
		moment := run.At(step)
		for _, result := range request.Demo.Results {
			if value, ok := moment.Result(result.Name); !ok || slices.ContainsFunc(value.Numbers, math.IsNaN) {
				t.Errorf("%v: %s is %v at step %d", request.Settings(), result.Name, value, step)
			}
		}
		for _, view := range request.Demo.Views {
			if moment.Figure(view).Heading() == "" {
				t.Errorf("%v: view %s has no title at step %d", request.Settings(), view, step)
			}
		}
	}
}

func TestDeclarations(t *testing.T) {
	for _, d := range All() {
		for _, view := range slices.Concat(d.Show, d.Print) {
			if !slices.Contains(d.Views, view) {
				t.Errorf("%s shows the view %s, which it lacks", d.Name, view)
			}
		}
		if len(d.Source) == 0 || d.Summary == "" {
			t.Errorf("%s lacks its source or its summary", d.Name)
		}
		for _, file := range d.Source {
			if _, err := fs.Stat(model.Source, file); err != nil {
				t.Errorf("%s: %v", d.Name, err)
			}
		}
	}
}
