package scene

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"vitui/lectures/demo"
	"vitui/lectures/figure"
)

// Guesses is a class's settings of a slide's knobs, ready to draw.
type Guesses struct {
	layers []figure.Layer // each guess's q, for the slide's main plot
	spread figure.Figure  // the settings themselves
}

// Gather works out how guesses, each the Knobs of a position, look on the scene. All
// are in a chart of their own; those that it can compute before ctx ends are on the main plot too.
func (s *Scene) Gather(ctx context.Context, runner *demo.Runner, guesses []string) *Guesses {
	if len(s.Acts) == 0 || len(guesses) == 0 {
		return nil
	}
	act := s.Stage().Acts[0]
	var requests []demo.Request
	for _, knobs := range guesses {
		if request, err := act.Request.With(strings.Fields(knobs)...); err == nil {
			requests = append(requests, request)
		}
	}
	g, drawn := &Guesses{spread: spread(act, requests)}, map[demo.Request]bool{}
	for _, request := range requests {
		if drawn[request] || len(act.Views) == 0 || ctx.Err() != nil {
			continue
		}
		drawn[request] = true
		if run, err := runner.Finish(ctx, request); err == nil {
			g.layers = append(g.layers, approximation(run.At(demo.End).Figure(act.Views[0]))...)
		}
	}
	return g
}

const guessesName = "the class"

// approximation returns what a plot draws of q, restyled as a guess.
func approximation(f figure.Figure) (layers []figure.Layer) {
	plot, _ := f.(figure.Plot)
	for _, layer := range plot.Layers {
		switch l := layer.(type) {
		case figure.Line:
			if l.Color == figure.Q {
				l.Name, l.Color, l.Stroke = guessesName, figure.Noise, figure.Dotted
				layers = append(layers, l)
			}
		case figure.Ellipse:
			if l.Color == figure.Q {
				l.Name, l.Color, l.Stroke = guessesName, figure.Noise, figure.Dotted
				layers = append(layers, l)
			}
		case figure.Points:
			if l.Color == figure.Q || l.Color == figure.Focus {
				l.Name, l.Color, l.Mark = guessesName, figure.Noise, figure.Cross
				layers = append(layers, l)
			}
		}
	}
	return layers
}

// spread charts the first two dials on which the class differs, or counts the settings if there is one.
func spread(act Act, requests []demo.Request) figure.Figure {
	title := fmt.Sprintf("The class’s %d guesses", len(requests))
	axes := differing(act, requests)
	if len(axes) >= 2 {
		x, y := axes[0], axes[1]
		return figure.Plot{Title: title, X: figure.Covering(x.label, x.values...), Y: figure.Covering(y.label, y.values...),
			Layers: []figure.Layer{figure.Points{Name: guessesName, Color: figure.Noise, X: x.values, Y: y.values}}}
	}
	counts, bars := map[string]float64{}, figure.Bars{Title: title, Axis: figure.Axis{Label: "students"}}
	for _, request := range requests {
		setting := "as shown"
		if turned := turnedFrom(act.Request, request); turned != "" {
			setting = turned
		}
		if counts[setting]++; counts[setting] == 1 {
			bars.Categories = append(bars.Categories, setting)
		}
	}
	slices.SortStableFunc(bars.Categories, func(a, b string) int { return int(counts[b] - counts[a]) })
	series := figure.Series{Color: figure.Noise}
	for _, setting := range bars.Categories {
		series.Values = append(series.Values, counts[setting])
	}
	bars.Series = []figure.Series{series}
	return bars
}

type guessAxis struct {
	label  string
	values []float64
}

func differing(act Act, requests []demo.Request) (axes []guessAxis) {
	settings := make([][]demo.Setting, len(requests))
	for i, request := range requests {
		settings[i] = request.Knobs()
	}
	for k, knob := range act.Request.Knobs() {
		for entry := range knob.Value.Numbers {
			axis := guessAxis{label: knob.Name}
			if knob.Value.List {
				axis.label += figure.Subscript(entry + 1)
			}
			for _, knobs := range settings {
				if numbers := knobs[k].Value.Numbers; entry < len(numbers) {
					axis.values = append(axis.values, numbers[entry])
				}
			}
			if len(axis.values) == len(requests) && len(requests) > 0 && slices.Min(axis.values) < slices.Max(axis.values) {
				axes = append(axes, axis)
			}
		}
	}
	return axes
}

// Over returns a slide's figures with the guesses, if there are any, under the main plot's layers and beside it.
func (g *Guesses) Over(figures []figure.Figure) []figure.Figure {
	if g == nil || len(figures) == 0 {
		return figures
	}
	if plot, ok := figures[0].(figure.Plot); ok {
		backdrop := 0
		if len(plot.Layers) > 0 {
			if _, ok := plot.Layers[0].(figure.Heat); ok {
				backdrop = 1
			}
		}
		plot.Layers = slices.Concat(plot.Layers[:backdrop], g.layers, plot.Layers[backdrop:])
		figures[0] = plot
	}
	return slices.Insert(figures, 1, g.spread)
}
