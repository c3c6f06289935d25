package scene

import (
	"slices"
	"strings"
	"unicode/utf8"

	"vitui/lectures/deck"
	"vitui/lectures/demo"
)

// stepName is the live number that every run has.
const stepName = "step"

// Body returns a build's text, with numbers that follow the knobs and the playhead.
func (s Shot) Body(build int) string {
	return s.Script.fill(build, s.Slide.Builds[build].Body, func(act Act, live deck.Live) string {
		if i := s.Stage().act(act.Name); i >= 0 && s.Acts[i].Request.Demo == act.Request.Demo {
			act = s.Acts[i]
		}
		i := s.find(act.Request)
		text, final := number(s.runs[i], s.moments[i], live), number(s.runs[i], s.runs[i].At(demo.End), live)
		// A moving number keeps the width of its last value, so that the words after it hold still.
		return strings.Repeat(noBreak, max(0, utf8.RuneCountInString(final)-utf8.RuneCountInString(text))) + text
	})
}

// Fixed returns a title, question, answer or note of a build. Its numbers are those
// that the slide's own settings end with, however the knobs are turned.
func (s Shot) Fixed(build int, text deck.Text) string {
	return s.Script.fill(build, text, func(act Act, live deck.Live) string {
		if live.Step == deck.Now {
			live.Step = deck.Last
		}
		run := s.runs[s.find(act.Request)]
		return number(run, run.At(demo.End), live)
	})
}

// Sketch returns a build's text without running anything: knobs are filled in, and results are pending.
func (s Script) Sketch(build int, text deck.Text) string {
	return s.fill(build, text, func(act Act, live deck.Live) string { return unrun(act.Request, live) })
}

// fill leaves braces alone on a slide with no demo, where they are just text.
func (s Script) fill(build int, text deck.Text, value func(Act, deck.Live) string) string {
	if s.Demo() == nil {
		return text.Source
	}
	return text.Fill(func(live deck.Live) string {
		if act, ok := s.writtenFor(build, live.Run); ok {
			return value(act, live)
		}
		return unknown
	})
}

const (
	noBreak = "\u00a0"
	unknown = "?" // a name that check reports, or an entry that the knobs have taken away
)

func number(run *demo.Run, now demo.Moment, live deck.Live) string {
	switch {
	case live.Step == deck.Now:
	case live.Step == deck.Last && run.Done():
		now = run.At(demo.End)
	case live.Step >= 0 && (run.Done() || run.At(demo.End).Step() >= live.Step):
		now = run.At(live.Step)
	default:
		return unrun(run.Request, live)
	}
	if value, ok := now.Result(live.Name); ok {
		return format(value, live)
	}
	if live.Name == stepName && now.Ready() {
		return format(demo.Value{Numbers: []float64{float64(now.Step())}}, live)
	}
	return unrun(run.Request, live)
}

// unrun is a knob's value, or else an ellipsis about as wide as the result will be.
func unrun(request demo.Request, live deck.Live) string {
	if i := resultIndex(request.Demo, live.Name); i >= 0 || live.Name == stepName {
		digits := 0
		if live.Format != "" && live.Format != "g" {
			digits = int(live.Format[0] - '0')
		} else if i >= 0 {
			digits = request.Demo.Results[i].Digits
		}
		return strings.Repeat(noBreak, max(digits, 0)+2) + "…"
	}
	if value, ok := request.Knob(live.Name); ok {
		return format(value, live)
	}
	return unknown
}

func resultIndex(d *demo.Demo, name string) int {
	return slices.IndexFunc(d.Results, func(result demo.Output) bool { return result.Name == name })
}

func format(value demo.Value, live deck.Live) string {
	switch {
	case live.Entry > value.Len():
		return unknown
	case live.Entry > 0:
		value = value.Entry(live.Entry - 1)
	}
	return value.Format(live.Format)
}
