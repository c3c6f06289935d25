package scene

import (
	"fmt"
	"slices"
	"strings"

	"vitui/lectures/deck"
	"vitui/lectures/demo"
)

// OnData returns the lecture on a user's data, and changes the deck to suit. What a slide
// says of the built-in data need not be true of theirs, so each slide whose demo takes
// the data keeps only its figures, beside a table of what was computed and chosen.
func OnData(d *deck.Deck, data Data) *Lecture {
	for _, slide := range d.Slides {
		script, _ := newScript(slide, nil)
		if main := script.Demo(); main != nil && data[main.Columns] != nil {
			reword(slide, main.Request(data[main.Columns]))
		}
	}
	return New(d, data)
}

func reword(slide *deck.Slide, request demo.Request) {
	var builds []deck.Build
	for _, build := range slide.Builds {
		for i := range build.Cues {
			if build.Cues[i].Start == deck.Hold { // there is no question to wait for
				build.Cues[i].Start = deck.Play
			}
		}
		if len(build.Cues) > 0 {
			builds = append(builds, deck.Build{Cues: build.Cues})
		}
	}
	builds[0].Body.Source = summary(request, quoted(slide, request.Demo))
	slide.Title.Source = fmt.Sprintf("%s, on your data", request.Demo.Name)
	slide.Builds, slide.Notes, slide.Layout = builds, nil, deck.Automatic
}

// quoted returns the single-valued results that a slide's text quotes, or else the demo's first few.
func quoted(slide *deck.Slide, d *demo.Demo) (results []demo.Output) {
	const most = 5
	var names []string
	for _, text := range Texts(slide) {
		text.Fill(func(live deck.Live) string {
			names = append(names, live.Name)
			return ""
		})
	}
	single := slices.DeleteFunc(slices.Clone(d.Results), func(result demo.Output) bool { return result.List })
	if results = slices.DeleteFunc(slices.Clone(single), func(result demo.Output) bool { return !slices.Contains(names, result.Name) }); len(results) == 0 {
		results = single
	}
	return results[:min(len(results), most)]
}

func summary(request demo.Request, results []demo.Output) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\n", Literal(request.Provenance()))
	for _, result := range results {
		fmt.Fprintf(&text, "- %s: **{{%s}}**\n", Literal(result.Summary), result.Name)
	}
	for i, knob := range request.Chosen() {
		if i == 0 {
			text.WriteString("\nChosen for its scale:")
		}
		fmt.Fprintf(&text, " `%s`", knob)
	}
	return text.String()
}

// Literal returns Markdown that shows as this text, whatever is in it.
func Literal(text string) string {
	var literal strings.Builder
	for _, r := range text {
		if strings.ContainsRune("!\"#$%&'()*+-./:<=>?@[\\]^_`{|}~", r) {
			fmt.Fprintf(&literal, "&#%d;", r)
		} else {
			literal.WriteRune(r)
		}
	}
	return literal.String()
}
