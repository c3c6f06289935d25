package store

import (
	"maps"

	"vitui/lectures/plan"
	"vitui/lectures/quiz"
	"vitui/lectures/scene"
)

// State is all that is kept about one deck.
type State struct {
	Reading   Sitting `json:"reading"`
	Rehearsal Sitting `json:"rehearsal"`
	Teaching  Sitting `json:"teaching"`

	Cuts     plan.Cuts  `json:"cuts"`
	Accepted plan.Times `json:"accepted"` // a rehearsal's times, taken as the plan
	Marks    quiz.Marks `json:"marks"`
	Reach    Reach      `json:"reach"`
}

// A Sitting is one way of going through the deck, with its own place and timer.
type Sitting struct {
	Place  scene.Position `json:"place"`
	Paused bool           `json:"paused"`
	Spent  plan.Times     `json:"spent"`
	Last   plan.Times     `json:"last"` // each slide's time when it was last gone through before
}

// Restart begins the sitting afresh, and keeps its times as the last ones.
func (s *Sitting) Restart() {
	maps.Copy(s.Last, s.Spent)
	*s = Sitting{Spent: plan.Times{}, Last: s.Last}
}

// Reach is what a class has been shown, by slide id.
type Reach map[string]Shown

// Shown is what a class has been shown of one slide.
type Shown struct {
	Builds  int   `json:"builds"`
	Answers []int `json:"answers,omitempty"` // the builds whose answers were revealed
}

// clone returns a copy to change, in which no map is nil.
func (s State) clone() *State {
	for _, sitting := range []*Sitting{&s.Reading, &s.Rehearsal, &s.Teaching} {
		sitting.Spent, sitting.Last = copyOf(sitting.Spent), copyOf(sitting.Last)
	}
	s.Cuts, s.Accepted, s.Marks, s.Reach = copyOf(s.Cuts), copyOf(s.Accepted), copyOf(s.Marks), copyOf(s.Reach)
	for id, marks := range s.Marks {
		s.Marks[id] = copyOf(marks)
	}
	return &s
}

func copyOf[M ~map[string]V, V any](m M) M {
	if m == nil {
		return M{}
	}
	return maps.Clone(m)
}
