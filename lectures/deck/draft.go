package deck

import (
	"cmp"
	"strings"
)

// A style is how a deck marks its slides.
type style struct {
	talk       bool // plain Markdown: most headings have no id, and --- parts slides
	slideLevel int  // the headings that start slides; deeper ones are part of the body
}

func styleOf(tokens []token) style {
	var headings [7]int
	var ids, rules, questions int
	for _, t := range tokens {
		switch {
		case t.kind == headingToken:
			headings[t.level]++
			if id, _ := cutID(t.text); t.level == 2 && isSurelyID(id) {
				ids++
			}
		case t.kind == ruleToken:
			rules++
		case t.kind == labelToken && t.label.kind == askLabel:
			questions++
		}
	}
	switch {
	case headings[2] > 0:
		const tables = 2 // Pacing and Glossary have no id
		return style{talk: questions == 0 && (ids == 0 || 2*ids < headings[2]-tables), slideLevel: 2}
	case headings[3] > 0 && headings[1] <= 1 && rules == 0:
		return style{talk: true, slideLevel: 3}
	}
	return style{talk: true, slideLevel: 1}
}

// A draft is a heading with what stands under it, before it has an id or a section.
type draft struct {
	*Slide
	level int  // 0 if it has no heading
	ruled bool // a --- ends it
	links []link
}

func (d *draft) empty() bool {
	first := d.Builds[0]
	return len(d.Builds) == 1 && len(d.Notes) == 0 && !d.Map &&
		first.Body.Source == "" && first.Cues == nil && first.Diagrams == nil && first.Question == nil
}

// A drafter sorts tokens into drafts. Prose goes to the body until a label, and
// then to that label until the next label, directive or slide: a blank line
// does not end an answer, so that its second paragraph is not shown to the class.
type drafter struct {
	style
	faults *Faults
	drafts []*draft

	*draft
	build    int
	body     passage
	label    *token // the one that takes the prose, if any
	labelled passage
	question *Question // the slide's latest
}

func draftSlides(tokens []token, style style, faults *Faults) []*draft {
	d := drafter{style: style, faults: faults}
	d.start(token{})
	for i := range tokens {
		if len(d.drafts) > MaxSlides {
			faults.addf(d.Title.Place, "the deck is over the limit of %d slides", MaxSlides)
			return nil
		}
		d.take(&tokens[i])
	}
	return d.drafts
}

func (d *drafter) take(t *token) {
	if d.Title.Place == (Place{}) {
		d.Title.Place = t.place
	}
	switch t.kind {
	case proseToken:
		d.write(t.text, t.place)
	case headingToken:
		if int(t.level) <= d.slideLevel || d.talk && d.level == 0 && d.body.blank() {
			d.finish()
			d.start(*t)
		} else {
			d.write(strings.Repeat("#", int(t.level))+" "+t.text+"\n", t.place)
		}
	case ruleToken:
		if d.talk {
			d.ruled = true
			d.finish()
			d.start(token{})
		} else {
			d.write("---\n", t.place)
		}
	case commentToken:
		d.obey(t)
	case labelToken:
		d.openLabel(t)
	case diagramToken:
		d.closeLabel()
		build := &d.Builds[d.build]
		build.Diagrams = append(build.Diagrams, readDiagram(t.text, t.place, d.faults))
	case endToken:
		d.finish()
		d.start(token{})
	}
}

func (d *drafter) start(heading token) {
	slide := &Slide{Title: Text{heading.text, heading.place}, Builds: make([]Build, 1, 4)}
	d.draft, d.build, d.question = &draft{Slide: slide, level: int(heading.level)}, 0, nil
}

func (d *drafter) finish() {
	d.closeBuild()
	if d.level > 0 || !d.empty() {
		d.drafts = append(d.drafts, d.draft)
	}
}

func (d *drafter) closeBuild() {
	d.closeLabel()
	d.Builds[d.build].Body = d.body.take(d.Title.Place)
}

// reach gives the slide its nth build, counted from 1, if that is within the limit.
func (d *drafter) reach(n int, place Place) bool {
	if n < 1 || n > MaxBuilds {
		d.faults.addf(place, "a slide's builds are numbered from 1 to %d", MaxBuilds)
		return false
	}
	for len(d.Builds) < n {
		d.Builds = append(d.Builds, Build{Body: Text{Place: place}})
	}
	return true
}

func (d *drafter) write(text string, place Place) {
	if d.label != nil {
		d.labelled.write(text, place)
	} else {
		d.body.write(text, place)
	}
}

func (d *drafter) openLabel(t *token) {
	kind := t.label.kind
	orphan := d.question == nil && kind != askLabel && kind != noteLabel
	inProse := !t.label.opensLine && d.label == nil && kind != askLabel && d.talk
	asking := d.label != nil && (d.label.label.kind == askLabel || d.label.label.kind == choicesLabel)
	if inProse || kind == answerLabel && !asking || orphan && (d.talk || !t.label.opensLine) {
		d.write(t.text, t.place)
		return
	}
	if orphan {
		d.faults.addf(t.place, "%s follows no question: put **Build 1, ask:** before it", t.text)
		return
	}
	d.closeLabel()
	d.label = t
	if kind != askLabel {
		return
	}
	d.question = &Question{}
	if n := t.label.build; d.reach(n, t.place) {
		if earlier := d.Builds[n-1].Question; earlier != nil {
			d.faults.addf(t.place, "build %d already has a question, on line %d", n, earlier.Ask.Place.Line)
		}
		d.Builds[n-1].Question = d.question
	}
}

func (d *drafter) closeLabel() {
	t := d.label
	if t == nil {
		return
	}
	d.label = nil
	text := d.labelled.take(t.place)
	text.Source = strings.TrimLeft(text.Source, " ")
	switch t.label.kind {
	case askLabel:
		if d.question.Ask = text; text.Source == "" {
			d.faults.addf(t.place, "the question is empty")
		}
	case choicesLabel:
		d.question.Choices = append(d.question.Choices, readChoices(text)...)
		if n := len(d.question.Choices); n < 2 || n > 9 {
			d.faults.addf(t.place, `a question takes 2 to 9 choices, parted by " / "; this has %d`, n)
		}
	case expectedLabel, answerLabel:
		if earlier := d.question.Answer; earlier.Source != "" {
			d.faults.addf(t.place, "the question already has an answer, on line %d", earlier.Place.Line)
		}
		d.question.Answer = Text{unlisted(text.Source), text.Place}
	case noteLabel:
		if text.Source != "" {
			d.Notes = append(d.Notes, Note{t.label.note, d.build, text})
		}
	}
}

// unlisted keeps an answer that opens with a number, as in "16. There is one a draw", from being read as a list.
func unlisted(answer string) string {
	number, rest, _ := strings.Cut(answer, ". ")
	live := strings.HasPrefix(number, "{{") && strings.Index(number, "}}") == len(number)-2
	if (live || isDigits(number)) && rest != "" && !strings.Contains(rest, "\n2. ") {
		return number + `\. ` + rest
	}
	return answer
}

// A passage gathers pieces of prose. It leaves blank the lines between them
// that were something else, so that every line keeps its number.
type passage struct {
	pieces []string
	place  Place
	line   int // where the last piece ended
}

func (p *passage) blank() bool { return len(p.pieces) == 0 }

func (p *passage) write(text string, place Place) {
	if p.blank() {
		indent := len(text) - len(strings.TrimLeft(text, " \n"))
		if indent == len(text) {
			return
		}
		place.Line += strings.Count(text[:indent], "\n")
		text = text[strings.LastIndexByte(text[:indent], '\n')+1:]
		p.place = place
	} else if place.Line > p.line {
		p.pieces = append(p.pieces, strings.Repeat("\n", place.Line-p.line))
	}
	p.pieces = append(p.pieces, text)
	p.line = place.Line + strings.Count(text, "\n")
}

// take empties the passage. It leaves out a last line that holds only a rule
// before the next slide, or the bullet of the next label.
func (p *passage) take(ifBlank Place) Text {
	source := strings.TrimRight(strings.Join(p.pieces, ""), " \n")
	if last := strings.LastIndexByte(source, '\n') + 1; strings.Trim(source[last:], " -*>") == "" {
		source = strings.TrimRight(source[:last], " \n")
	}
	text := Text{source, cmp.Or(p.place, ifBlank)}
	*p = passage{pieces: p.pieces[:0]}
	return text
}
