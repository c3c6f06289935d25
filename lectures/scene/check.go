package scene

import (
	"fmt"
	"iter"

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
			more = more && yield(min(note.Build, len(slide.Builds)-1), note.Text)
		}
	}
}

// Check returns the faults that keep a deck from being shown, and the blemishes that only mar it.
func (l *Lecture) Check() (faults, blemishes deck.Faults) {
	check := func(source string, place deck.Place) {
		for _, problem := range markup.Check(source) {
			fault := deck.Fault{Place: deck.Place{File: place.File, Line: place.Line + problem.Line}, Message: problem.Message}
			if problem.Fatal {
				faults = append(faults, fault)
			} else {
				blemishes = append(blemishes, fault)
			}
		}
	}
	for _, slide := range l.Slides {
		script, badCues := l.scripts[slide.Index]()
		faults = append(faults, badCues...)
		for build, text := range Texts(slide) {
			check(script.Sketch(build, text), text.Place)
			if badCues == nil && script.Demo() != nil {
				blemishes = append(blemishes, script.checkNumbers(build, text)...)
			}
		}
	}
	for _, term := range l.Glossary {
		check(term.Name.Source, term.Name.Place)
		check(term.Meaning.Source, term.Meaning.Place)
	}
	return faults, append(blemishes, l.Dangling()...)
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
