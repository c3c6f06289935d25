package plan

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"vitui/lectures/deck"
	"vitui/lectures/deck/markup"
)

// A Report compares a rehearsal with the plan, and with the one before.
type Report struct {
	Total   Line   `json:"total"`
	Parts   []Line `json:"parts"`
	Longest []Line `json:"longest"`
	Slots   []Line `json:"slots,omitempty"`
}

// A Line is the times of a part, section, slide or slot, in seconds.
type Line struct {
	ID       string  `json:"id,omitempty"`
	Title    string  `json:"title"`
	Planned  float64 `json:"planned_seconds"`
	Actual   float64 `json:"actual_seconds"`
	Last     float64 `json:"last_seconds"`
	Sections []Line  `json:"sections,omitempty"`
}

// Report sums up the time spent now and last time.
func (p *Plan) Report(spent, last Times, slots []time.Duration) Report {
	line := func(id, title string, slides []*deck.Slide) Line {
		seconds := func(d time.Duration) float64 { return d.Round(time.Second / 10).Seconds() }
		return Line{id, markup.Plain(title), seconds(p.Length(slides)), seconds(spent.Sum(slides)), seconds(last.Sum(slides)), nil}
	}
	add := func(lines []Line, l Line) []Line {
		if l.Planned+l.Actual+l.Last == 0 {
			return lines
		}
		return append(lines, l)
	}
	r := Report{Total: line("", "In all", p.Deck.Slides), Longest: []Line{}}
	for _, part := range p.Deck.Parts {
		l := line("", cmp.Or(part.Title, "Other slides"), PartSlides(part))
		if part.Number > 0 {
			l.ID = fmt.Sprint("Part ", part.Number)
		}
		for _, section := range part.Sections {
			if !section.OpensPart() {
				l.Sections = add(l.Sections, line(section.ID, section.Title, section.Slides))
			}
		}
		r.Parts = add(r.Parts, l)
	}
	const longest = 5
	slides := slices.Clone(p.Deck.Slides)
	slices.SortStableFunc(slides, func(a, b *deck.Slide) int { return cmp.Compare(spent[b.ID], spent[a.ID]) })
	for _, slide := range slides[:min(longest, len(slides))] {
		if spent[slide.ID] > 0 {
			r.Longest = append(r.Longest, line(slide.ID, slide.Title.Source, []*deck.Slide{slide}))
		}
	}
	if len(slots) > 0 {
		for _, slot := range p.Slots(slots) {
			title := fmt.Sprintf("%s, stop after %s", Minutes(slot.Length), slot.Stop())
			r.Slots = add(r.Slots, line(fmt.Sprint("Slot ", slot.Number), title, slot.Slides))
		}
	}
	return r
}

// Write prints the report as a table.
func (r Report) Write(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	row := func(indent string, l Line) {
		for _, seconds := range []float64{l.Planned, l.Actual, l.Last} {
			cell := "-"
			if seconds > 0 {
				cell = Clock(time.Duration(seconds * float64(time.Second)))
			}
			fmt.Fprint(table, cell, "\t")
		}
		fmt.Fprintln(table, indent, strings.TrimSpace(l.ID+"  "+l.Title))
	}
	fmt.Fprintln(table, "planned\tactual\tlast time\t")
	for _, part := range r.Parts {
		row(" ", part)
		for _, section := range part.Sections {
			row("   ", section)
		}
	}
	row(" ", r.Total)
	for _, slot := range r.Slots {
		row(" ", slot)
	}
	if len(r.Longest) > 0 {
		fmt.Fprintln(table, "\t\t\t\n\t\t\t  The slides that ran longest")
	}
	for _, slide := range r.Longest {
		row("   ", slide)
	}
	return table.Flush()
}
