package tui

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"vitui/lectures/deck"
	"vitui/lectures/demo"
	"vitui/lectures/scene"
)

// A jump is a place to return to, and the detour that was taken from it, if any.
type jump struct {
	from   scene.Position
	detour string
}

const longestTrail = 100

// settledMsg ends the moment for which the last page stands while quick runs finish.
type settledMsg struct{}

const settleTime = 3 * time.Millisecond

// moveTo shows a position exactly, as far as the viewer's reach allows.
func (m *Model) moveTo(at scene.Position) {
	slide, at := m.Lecture.Locate(at)
	at.Revealed = at.Revealed && m.reach.Answer(slide, at.Build)
	newSlide := m.slide == nil || slide.ID != m.slide.ID
	if newSlide {
		m.focus, m.class.ownZoom = 0, false
	}
	if newSlide || at.Build != m.at.Build {
		m.scroll, m.picked, m.drag, m.console.scroll = 0, 0, nil, 0
	}
	m.at, m.slide = at, slide
	if old := m.scene; old == nil || old.Slide != slide || old.Build != at.Build || old.Knobs != at.Knobs {
		m.scene = m.Lecture.Open(at, m.Runner, m.rank())
		if old != nil {
			old.Close() // only now, so that the runs they share go on
		}
		m.settle()
	}
}

func (m *Model) rank() demo.Rank {
	if m.Mode == Follow {
		return demo.Guest
	}
	return demo.Host
}

func (m *Model) settle() {
	if opened := m.scene; opened.Pending() {
		m.settling = true
		m.do(func() tea.Msg {
			moment, cancel := context.WithTimeout(context.Background(), settleTime)
			defer cancel()
			_ = opened.Wait(moment) // whatever is still pending then is drawn as pending
			return settledMsg{}
		})
	}
}

// arrive shows a build as it first appears, or finished if its answer is revealed.
func (m *Model) arrive(at scene.Position) {
	slide, at := m.Lecture.Locate(at)
	script := m.Lecture.Script(slide)
	at.Step, at.Knobs, at.Zoom = demo.End, "", 0
	onward := slide == m.slide && at.Build == m.at.Build+1 && !at.Revealed
	if slide == m.slide && sameMainRun(script[at.Build], m.scene.Stage()) {
		at.Knobs = m.at.Knobs
	}
	before, step := m.player.Transport, m.at.Step
	m.moveTo(at)
	m.player.stop()
	switch start := script[at.Build].Start; {
	case start == deck.Hold && !m.at.Revealed && (m.unrevealed() || !at.Revealed && m.scene.Question() == nil):
		m.at.Step, m.player.Held = 0, true
	case at.Revealed || start == deck.End:
	case start != deck.Unsaid || onward && before.Held:
		m.playFrom(0)
	case onward:
		m.at.Step, m.player.Playing = step, before.Playing
	}
}

func sameMainRun(a, b scene.Stage) bool {
	return len(a.Acts) > 0 && len(b.Acts) > 0 && a.Acts[0].Request == b.Acts[0].Request
}

func opening(slide *deck.Slide) scene.Position { return scene.Position{Slide: slide.ID} }

func (m *Model) finished(slide *deck.Slide) scene.Position {
	return scene.Position{Slide: slide.ID, Build: m.reach.Builds(slide) - 1, Revealed: true}
}

// unrevealed reports whether a question on show still has something to give away.
func (m *Model) unrevealed() bool {
	q := m.scene.Question()
	return q != nil && !m.unasked && !m.at.Revealed && (q.Answer.Source != "" || len(q.Choices) > 0 || m.scene.Stage().Start == deck.Hold)
}

func (m *Model) reveal() {
	m.at.Revealed = true
	if m.player.Held {
		m.playFrom(0)
	}
}

// next is the one key that gives the whole lecture.
func (m *Model) next() {
	m.Timer.begin(m.Mode)
	switch poll, open := m.openPoll(); {
	case m.study != nil:
		m.nextCard()
	case m.unrevealed() && m.reach.Answer(m.slide, m.at.Build):
		m.reveal()
	case open:
		m.showResults(poll)
	case m.at.Build+1 < m.reach.Builds(m.slide):
		m.arrive(scene.Position{Slide: m.at.Slide, Build: m.at.Build + 1})
	default:
		m.nextSlide()
	}
}

func (m *Model) back() {
	if m.at.Build > 0 {
		m.arrive(scene.Position{Slide: m.at.Slide, Build: m.at.Build - 1, Revealed: true})
		return
	}
	m.previousSlide()
}

func (m *Model) nextSlide() {
	switch slide, onDetour := m.beyond(1); {
	case slide != nil:
		m.arrive(opening(slide))
	case onDetour:
		m.goBack()
	case m.Mode == Follow && !m.Seat.Room.SelfStudy:
		m.say("The lecturer has gone no further yet")
	default:
		m.say("The end · c for the contents")
	}
}

func (m *Model) previousSlide() {
	if slide, onDetour := m.beyond(-1); slide != nil {
		m.arrive(m.finished(slide))
	} else if onDetour {
		m.goBack()
	}
}

// beyond returns the next slide within reach, in either direction, along the detour that is being taken or else the route.
func (m *Model) beyond(by int) (slide *deck.Slide, onDetour bool) {
	if len(m.trail) > 0 {
		detour := m.Lecture.Detour(m.trail[len(m.trail)-1].detour)
		if i := slices.Index(detour, m.slide); i >= 0 {
			if i += by; i < 0 || i >= len(detour) || m.reach.Builds(detour[i]) == 0 {
				return nil, true
			}
			return detour[i], true
		}
	}
	slide = m.plan.Beyond(m.slide, by)
	for slide != nil && m.reach.Builds(slide) == 0 {
		slide = m.plan.Beyond(slide, by)
	}
	return slide, false
}

// section goes to the start of the next section, or back to the start of this one or the one before.
func (m *Model) section(by int) {
	var target *deck.Slide
	if by < 0 && m.at.Build > 0 {
		target = m.slide
	}
	for slide := m.plan.Beyond(m.slide, by); slide != nil; slide = m.plan.Beyond(slide, by) {
		if m.reach.Builds(slide) == 0 || slide.Optional && !m.slide.Optional {
			continue
		}
		if by < 0 && target != nil && slide.Section != target.Section {
			break
		}
		if by < 0 || slide.Section != m.slide.Section {
			if target = slide; by > 0 {
				break
			}
		}
	}
	if target != nil {
		m.arrive(opening(target))
	}
}

// routeEnd jumps to the first slide of the route, or to the last that is within reach.
func (m *Model) routeEnd(last bool) {
	route := slices.DeleteFunc(slices.Clone(m.plan.Route), func(slide *deck.Slide) bool { return m.reach.Builds(slide) == 0 })
	switch {
	case len(route) == 0:
	case last:
		m.jump(opening(route[len(route)-1]), "")
	default:
		m.jump(opening(route[0]), "")
	}
}

// jump goes somewhere that Backspace returns from.
func (m *Model) jump(to scene.Position, detour string) {
	slide, to := m.Lecture.Locate(to)
	if to.Build >= m.reach.Builds(slide) {
		m.say("The lecturer has not got there yet")
		return
	}
	m.trail = append(m.trail[max(len(m.trail)-longestTrail, 0):], jump{m.at, detour})
	m.arrive(to)
}

func (m *Model) goBack() {
	if len(m.trail) == 0 {
		return
	}
	from := m.trail[len(m.trail)-1].from
	m.trail = m.trail[:len(m.trail)-1]
	m.arrive(from)
	if !m.player.Held {
		m.toEnd()
	}
}

// detours returns the slide's detours that lead somewhere within reach.
func (m *Model) detours() []string {
	return slices.DeleteFunc(slices.Clone(m.slide.More), func(id string) bool {
		detour := m.Lecture.Detour(id)
		return len(detour) == 0 || m.reach.Builds(detour[0]) == 0
	})
}

func (m *Model) takeDetour() {
	var rows []row
	for _, id := range m.detours() {
		first := m.Lecture.Detour(id)[0]
		rows = append(rows, row{label: id, text: m.Lecture.Title(first), choose: func() { m.jump(opening(first), id) }})
	}
	switch len(rows) {
	case 0:
		m.say("This slide has no detour")
	case 1:
		rows[0].choose()
	default:
		m.overlay = newPicker("Detours", func(string) []row { return rows })
	}
}

func (m *Model) toggleQuestions() {
	if m.unasked = !m.unasked; !m.unasked {
		m.say("Questions are on")
		return
	}
	m.say("Questions are off")
	if m.player.Held && m.reach.Answer(m.slide, m.at.Build) {
		m.playFrom(0)
	}
}
