package scene

import (
	"fmt"
	"iter"
	"slices"

	"vitui/lectures/deck"
	"vitui/lectures/deck/markup"
	"vitui/lectures/nearest"
)

// Texts yields every piece of a slide's text, with the build that it belongs to.
func Texts(slide *deck.Slide) iter.Seq2[int, deck.Text] {
	return func(yield func(int, deck.Text) bool) {
		more := yield(0, slide.Title)
		for i, build := range slide.Builds {
			more = more && yield(i, build.Body)
			if q := build.Question; q != nil {
				more = more && yield(i, q.Ask) && yield(i, q.Answer)
				for _, choice := range q.Choices {
					more = more && yield(i, choice.Text)
				}
			}
		}
		for _, note := range slide.Notes {
			more = more && yield(note.Build, note.Text)
		}
	}
}

// Faults returns what keeps a deck from being shown.
func (l *Lecture) Faults() (faults deck.Faults) {
	for _, slide := range l.Slides {
		_, badCues := l.scripts[slide.Index]()
		faults = append(faults, badCues...)
		for _, text := range Texts(slide) {
			faults = append(faults, mathsProblems(text, true)...)
		}
	}
	return append(faults, l.glossaryProblems(true)...)
}

// Blemishes returns what only mars a deck.
func (l *Lecture) Blemishes() (blemishes deck.Faults) {
	for _, slide := range l.Slides {
		script, badCues := l.scripts[slide.Index]()
		for build, text := range Texts(slide) {
			blemishes = append(blemishes, mathsProblems(deck.Text{Source: script.Sketch(build, text), Place: text.Place}, false)...)
			if badCues == nil && script.Demo() != nil {
				blemishes = append(blemishes, script.checkNumbers(build, text)...)
			}
		}
	}
	return slices.Concat(blemishes, l.glossaryProblems(false), l.Dangling())
}

func (l *Lecture) glossaryProblems(fatal bool) (faults deck.Faults) {
	for _, term := range l.Glossary {
		faults = append(append(faults, mathsProblems(term.Name, fatal)...), mathsProblems(term.Meaning, fatal)...)
	}
	return faults
}

func mathsProblems(text deck.Text, fatal bool) (faults deck.Faults) {
	for _, problem := range markup.Check(text.Source) {
		if problem.Fatal == fatal {
			faults = append(faults, deck.Fault{Place: deck.Place{File: text.Place.File, Line: text.Place.Line + problem.Line}, Message: problem.Message})
		}
	}
	return faults
}

func (s Script) checkNumbers(build int, text deck.Text) (faults deck.Faults) {
	text.Fill(func(live deck.Live) string {
		if message := s.checkNumber(build, live); message != "" {
			faults = append(faults, deck.Fault{Place: deck.Place{File: text.Place.File, Line: live.Line}, Message: message})
		}
		return ""
	})
	return faults
}

func (s Script) checkNumber(build int, live deck.Live) string {
	act, ok := s.writtenFor(build, live.Run)
	if !ok {
		return fmt.Sprintf("no demo line on this slide says as=%s", live.Run)
	}
	if unrun(act.Request, deck.Live{Name: live.Name}) != unknown {
		return ""
	}
	var names []string
	for _, result := range act.Request.Demo.Results {
		names = append(names, result.Name)
	}
	for _, knob := range act.Request.Knobs() {
		names = append(names, knob.Name)
	}
	return fmt.Sprintf("%s has no result or knob %q: %s", act.Request.Demo.Name, live.Name, nearest.Hint(live.Name, names))
}
