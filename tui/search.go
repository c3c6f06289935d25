package tui

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sahilm/fuzzy"

	"vitui/lectures/deck"
	"vitui/lectures/deck/markup"
	"vitui/lectures/scene"
)

func (m *Model) slideRow(slide *deck.Slide, at scene.Position) row {
	return row{label: slide.ID, text: m.Lecture.Title(slide), aside: slide.Section.ID, choose: func() { m.jump(at, "") }}
}

func (m *Model) reachable() []*deck.Slide {
	return slices.DeleteFunc(slices.Clone(m.Lecture.Slides), func(slide *deck.Slide) bool { return m.reach.Builds(slide) == 0 })
}

// openGoTo finds a slide by its id, its section, its number on the route, or letters of its title.
func (m *Model) openGoTo() {
	var all []row
	var names []string
	for _, slide := range m.reachable() {
		r := m.slideRow(slide, opening(slide))
		all, names = append(all, r), append(names, r.label+" "+r.text)
	}
	m.overlay = newFinder("Go to a slide, a section or a number", func(query string) (rows []row) {
		if query = strings.TrimSpace(query); query == "" {
			return all
		}
		exact := func(slide *deck.Slide) {
			if m.reach.Builds(slide) > 0 {
				rows = append(rows, m.slideRow(slide, opening(slide)))
			}
		}
		if slide, err := m.Lecture.Find(query); err == nil {
			exact(slide)
		}
		if n, err := strconv.Atoi(query); err == nil && n >= 1 && n <= len(m.plan.Route) {
			exact(m.plan.Route[n-1])
		}
		for _, match := range fuzzy.Find(query, names) {
			if len(rows) == 0 || rows[0].label != all[match.Index].label {
				rows = append(rows, all[match.Index])
			}
		}
		return rows
	})
}

// A query is words that must all be found, in any letter case.
type query []string

func newQuery(text string) query { return strings.Fields(strings.ToLower(text)) }

func (q query) in(text string) bool {
	text = strings.ToLower(text)
	return !slices.ContainsFunc(q, func(word string) bool { return !strings.Contains(text, word) })
}

// excerpt returns text from a little before the query's first word, as Markdown that is only text.
func (q query) excerpt(text string) string {
	const before, length = 60, 280
	lower := strings.ToLower(text)
	runes := []rune(text)
	start := max(min(utf8.RuneCountInString(lower[:max(strings.Index(lower, q[0]), 0)]), len(runes))-before, 0)
	piece := string(runes[start:min(start+length, len(runes))])
	if start > 0 {
		piece = "…" + piece
	}
	return scene.Literal(piece)
}

// openSearch finds words in titles, then in the glossary, then in what the viewer may see of the slides.
func (m *Model) openSearch() {
	terms := m.termRows()
	finder := newFinder("Search", func(text string) []row {
		q := newQuery(text)
		var titles, bodies []row
		for _, slide := range m.reachable() {
			r := m.slideRow(slide, opening(slide))
			if q.in(r.label + " " + r.text) {
				titles = append(titles, r)
			} else if r, ok := m.searchSlide(slide, q); ok {
				bodies = append(bodies, r)
			}
		}
		if len(q) == 0 {
			return titles
		}
		return slices.Concat(titles, slices.DeleteFunc(slices.Clone(terms), func(r row) bool { return !q.in(r.label) }), bodies)
	})
	finder.detail = 3
	m.overlay = finder
}

func (m *Model) searchSlide(slide *deck.Slide, q query) (row, bool) {
	for build, words := range m.Lecture.Words(slide)[:m.reach.Builds(slide)] {
		at, text := scene.Position{Slide: slide.ID, Build: build}, words.Shown
		// A lecturer's search may be on the projector, so it leaves answers out.
		if !q.in(text) && !m.leads() && m.reach.Answer(slide, build) {
			at.Revealed, text = true, words.Answer
		}
		if q.in(text) {
			r := m.slideRow(slide, at)
			r.detail = q.excerpt(text)
			return r, true
		}
	}
	return row{}, false
}

func (m *Model) termRows() (rows []row) {
	for _, term := range m.Lecture.Glossary {
		r := row{label: markup.Plain(term.Name.Source), text: markup.Plain(term.Meaning.Source), choose: func() {}}
		r.detail = term.Name.Source + ": " + term.Meaning.Source
		if slide := m.Lecture.Slide(term.Slide); slide != nil && m.study == nil {
			r.aside, r.choose = slide.Section.ID, func() { m.jump(opening(slide), "") }
		}
		rows = append(rows, r)
	}
	return rows
}

func (m *Model) openGlossary() {
	terms := m.termRows()
	if len(terms) == 0 {
		m.say("This deck has no glossary")
		return
	}
	finder := newFinder("Glossary", func(text string) []row {
		q := newQuery(text)
		var named, mentioned []row
		for _, r := range terms {
			if q.in(r.label) {
				named = append(named, r)
			} else if q.in(r.text + " " + r.detail) {
				mentioned = append(mentioned, r)
			}
		}
		if len(q) > 0 { // the closest fit first: entropy before cross-entropy
			slices.SortStableFunc(named, func(a, b row) int { return len(a.label) - len(b.label) })
		}
		return append(named, mentioned...)
	})
	finder.detail = 3
	m.overlay = finder
}
