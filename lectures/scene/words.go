package scene

import (
	"vitui/lectures/deck"
	"vitui/lectures/deck/markup"
)

// Words is a build as plain text, to search.
type Words struct {
	Shown  string // the body, the question and its choices
	Answer string
}

// Words returns the words of each of a slide's builds.
func (l *Lecture) Words(slide *deck.Slide) []Words { return l.words()[slide.Index] }

// Plain returns a build's text as one line, with its results pending.
func (l *Lecture) Plain(slide *deck.Slide, build int, text deck.Text) string {
	return markup.Plain(l.Script(slide).Sketch(build, text))
}

// Title returns a slide's title as plain text.
func (l *Lecture) Title(slide *deck.Slide) string { return l.Plain(slide, 0, slide.Title) }

func (l *Lecture) index() [][]Words {
	index := make([][]Words, len(l.Slides))
	for i, slide := range l.Slides {
		for b, build := range slide.Builds {
			words := Words{Shown: l.Plain(slide, b, build.Body)}
			if q := build.Question; q != nil {
				words.Shown += " " + l.Plain(slide, b, q.Ask)
				for _, choice := range q.Choices {
					words.Shown += " " + l.Plain(slide, b, choice.Text)
				}
				words.Answer = l.Plain(slide, b, q.Answer)
			}
			index[i] = append(index[i], words)
		}
	}
	return index
}
