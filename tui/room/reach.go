package room

import (
	"slices"

	"vitui/lectures/deck"
	"vitui/lectures/scene"
	"vitui/tui/store"
)

// Reach is what students may open: the main route up to the lecturer's furthest
// build, optional slides as far as they were shown, and only the answers that were revealed.
type Reach struct {
	shown    store.Reach
	furthest int // the index of the last slide of the main route that was shown
	all      bool
}

// Everything is the reach of someone who is not in a class.
var Everything = Reach{all: true}

func newReach(lecture *scene.Lecture, shown store.Reach, all bool) Reach {
	reach := Reach{shown: shown, all: all}
	for id := range shown {
		if slide := lecture.Slide(id); slide != nil && !slide.Optional {
			reach.furthest = max(reach.furthest, slide.Index)
		}
	}
	return reach
}

// Builds is how many of a slide's builds may be opened. A later build may give an answer
// away, so a slide that the lecturer left midway opens only that far.
func (r Reach) Builds(slide *deck.Slide) int {
	shown, seen := r.shown[slide.ID]
	if r.all || !seen && !slide.Optional && slide.Index < r.furthest {
		return len(slide.Builds)
	}
	return min(shown.Builds, len(slide.Builds))
}

// Answer reports whether a build's answer may be seen.
func (r Reach) Answer(slide *deck.Slide, build int) bool {
	return r.all || slices.Contains(r.shown[slide.ID].Answers, build)
}
