package scene

import (
	"fmt"
	"strings"

	"vitui/lectures/deck/markup"
	"vitui/lectures/figure"
)

// Tell returns the shot as running text, with each figure in words, for a screen reader.
func (s Shot) Tell(revealed bool) string {
	parts := []string{markup.Plain(s.Fixed(0, s.Slide.Title))}
	for build := range s.Build + 1 {
		if body := markup.Lines(s.Body(build)); body != "" {
			parts = append(parts, body)
		}
	}
	for _, f := range s.Figures() {
		parts = append(parts, strings.TrimSpace(figure.Describe(f)))
	}
	if s.Slide.Credit != "" {
		parts = append(parts, s.Slide.Credit)
	}
	if warning := s.Warning(); warning != "" {
		parts = append(parts, "Warning: "+warning)
	}
	if asked := s.LastAsked(); s.Slide.Builds[asked].Question != nil {
		q := s.Slide.Builds[asked].Question
		revealed = revealed || asked < s.Build
		question := "Question: " + markup.Plain(s.Fixed(asked, q.Ask))
		for i, choice := range q.Choices {
			if question += fmt.Sprintf("\n%d. %s", i+1, markup.Plain(s.Fixed(asked, choice.Text))); revealed && choice.Right {
				question += " (right)"
			}
		}
		if revealed {
			question += "\nAnswer: " + markup.Lines(s.Fixed(asked, q.Answer))
		}
		parts = append(parts, question)
	}
	return strings.Join(parts, "\n\n")
}
