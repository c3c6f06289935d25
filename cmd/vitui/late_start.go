package main

import (
	tea "charm.land/bubbletea/v2"

	"vitui/lectures"
	"vitui/lectures/scene"
	"vitui/tui"
)

// A lateStart makes its model only when bubbletea starts it. The renderer's first tick
// is then still 8 ms away, so that work adds nothing to the wait for the first frame.
type lateStart struct {
	*tui.Model
	config tui.Config // without a Lecture, it is the built-in one
}

func (l *lateStart) Init() tea.Cmd {
	if l.config.Lecture == nil {
		d, err := lectures.Deck()
		if err != nil {
			panic(err) // it is part of the program, and tests hold it
		}
		l.config.Lecture = scene.New(d, nil)
	}
	l.Model = tui.New(l.config)
	return l.Model.Init()
}

func (l *lateStart) close() {
	if l.Model != nil {
		l.Close()
	}
}
