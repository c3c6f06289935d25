// Package scene joins a deck to the demos that it names. Given a position, it
// gives the slide's figures and its text with the live numbers filled in, for
// the terminal and the exports alike.
package scene

import (
	"sync"

	"vitui/lectures/deck"
)

// A Lecture is a deck with its demos. Viewers share it.
type Lecture struct {
	*deck.Deck
	data    Data
	scripts []func() (Script, deck.Faults)
	words   func() [][]Words
}

// New joins a deck to its demos. A slide is worked out when it is first needed.
func New(d *deck.Deck, data Data) *Lecture {
	l := &Lecture{Deck: d, data: data}
	l.words = sync.OnceValue(l.index)
	for _, slide := range d.Slides {
		l.scripts = append(l.scripts, sync.OnceValues(func() (Script, deck.Faults) { return newScript(slide, data.allowed(slide)) }))
	}
	return l
}

// WithoutNotes returns the lecture for students and projectors.
func (l *Lecture) WithoutNotes() *Lecture { return New(l.Deck.WithoutNotes(), l.data) }

// Script returns what each of a slide's builds has on stage, less any cues that are at fault.
func (l *Lecture) Script(slide *deck.Slide) Script {
	script, _ := l.scripts[slide.Index]()
	return script
}

// A Position is all that decides what a slide shows. Following is copying one,
// and resuming is storing one.
type Position struct {
	Slide    string `json:"slide"`
	Build    int    `json:"build"` // from 0
	Revealed bool   `json:"revealed,omitempty"`
	Knobs    string `json:"-"` // knob=value for each that is turned, parted by spaces
	Step     int    `json:"-"` // of the playhead, or demo.End
	Zoom     int    `json:"-"` // the figure that fills the screen, from 1
	Blank    bool   `json:"-"`
}

// Locate returns a position's slide, and the position as near as this deck allows.
func (l *Lecture) Locate(at Position) (*deck.Slide, Position) {
	slide := l.Slide(at.Slide)
	if slide == nil {
		return l.Slides[0], Position{Slide: l.Slides[0].ID}
	}
	at.Build = min(max(at.Build, 0), len(slide.Builds)-1)
	return slide, at
}
