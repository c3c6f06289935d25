package tui

import (
	"slices"
	"sync"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"vitui/lectures/demo"
)

// An action is what some keys do. One with no help text shares the line of the one before it.
type action struct {
	key.Binding
	do func(*Model)
}

// A group is actions under one heading of the help, for the viewers that have them.
type group struct {
	title   string
	offered func(*Model) bool
	actions []action
}

func act(label, help string, do func(*Model), keys ...string) action {
	return action{key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, help)), do}
}

func also(do func(*Model), keys ...string) action { return act("", "", do, keys...) }

func by[T any](do func(*Model, T), amount T) func(*Model) { return func(m *Model) { do(m, amount) } }

func everyone(*Model) bool      { return true }
func (m *Model) browses() bool  { return m.study == nil }
func (m *Model) studies() bool  { return m.study != nil }
func (m *Model) lectures() bool { return m.Timer != nil && m.study == nil && m.Mode != Project }
func (m *Model) leads() bool    { return m.Mode == Teach || m.Mode == Project }
func (m *Model) teaches() bool  { return m.Mode == Teach }
func (m *Model) inClass() bool  { return m.Mode == Follow }
func (m *Model) isLocal() bool  { return m.Save != nil }

// setsQuestions is not for students in class, since without its question a held run plays.
func (m *Model) setsQuestions() bool { return m.browses() && (!m.inClass() || m.mayStudy()) }

func (m *Model) mayStudy() bool {
	return m.Mode == Read || m.Mode == Study || m.Mode == Follow && m.Seat.Room.SelfStudy
}

// groups is set by init, since the help that it binds is made from it.
var groups func() []group

func init() { groups = sync.OnceValue(bindings) }

func bindings() []group {
	return []group{
		{"Move", everyone, []action{
			act("→ Space PgDn l", "next", (*Model).next, "right", "space", "pgdown", "l"),
		}},
		{"Move", (*Model).browses, []action{
			act("← PgUp h", "back", (*Model).back, "left", "pgup", "h"),
			act("L H", "a whole slide", (*Model).nextSlide, "L"), also((*Model).previousSlide, "H"),
			act("] [", "a section", by((*Model).section, 1), "]"), also(by((*Model).section, -1), "["),
			act("Home End", "the route’s ends", by((*Model).routeEnd, false), "home"), also(by((*Model).routeEnd, true), "end"),
			act("/", "search", (*Model).openSearch, "/"),
			act("g", "go to a slide", (*Model).openGoTo, "g"),
			act("o", "the slide’s detour", (*Model).takeDetour, "o"),
			act("Backspace", "return from a jump", (*Model).goBack, "backspace"),
		}},
		{"Move", (*Model).setsQuestions, []action{act("a", "questions off or on", (*Model).toggleQuestions, "a")}},
		{"Move", everyone, []action{
			act("c", "contents", (*Model).openContents, "c"),
			act("G", "glossary", (*Model).openGlossary, "G"),
		}},
		{"Demo", everyone, []action{
			act("Tab", "choose a knob", by((*Model).chooseDial, 1), "tab"), also(by((*Model).chooseDial, -1), "shift+tab"),
			act("↑ ↓", "turn it", by((*Model).turn, 1), "up"), also(by((*Model).turn, -1), "down"),
			act("Enter", "type its value", (*Model).enter, "enter"),
			act("r", "reset and replay", (*Model).reset, "r"),
			act("p", "play or pause", withPlayhead((*Model).playOrPause), "p"),
			act("s S", "step forward, back", withPlayhead((*Model).stepForward), "s"), also(withPlayhead((*Model).stepBack), "S"),
			act("e", "the end of the run", withPlayhead(func(m *Model, _ demo.Moment) { m.toEnd() }), "e"),
			act("< >", "slower, faster", by((*Model).changeSpeed, -1), "<"), also(by((*Model).changeSpeed, 1), ">"),
			act("x", "the routine’s Go source", (*Model).openSource, "x"),
		}},
		{"Demo", (*Model).isLocal, []action{act("w", "save the figure", (*Model).saveFigure, "w")}},
		{"View", everyone, []action{
			act("z", "zoom each chart in turn", (*Model).zoom, "z"), also((*Model).unzoom, "esc"),
			act("j k", "scroll", by((*Model).scrollBy, 1), "j"), also(by((*Model).scrollBy, -1), "k"),
			act("b .", "blank the screen", (*Model).blank, "b", "."),
			act("A", "ASCII drawing", (*Model).toggleDrawing, "A"),
			act("?", "this help", (*Model).openHelp, "?"),
			act("q Ctrl+C", "quit", (*Model).quit, "q", "ctrl+c"),
		}},
		{"View", (*Model).isLocal, []action{act("Ctrl+Z", "suspend", func(m *Model) { m.do(tea.Suspend) }, "ctrl+z")}},
		{"Answer", everyone, choiceActions()},
		{"Answer", (*Model).mayStudy, []action{act("T", "test yourself, or stop", (*Model).toggleStudy, "T")}},
		{"Answer", (*Model).studies, []action{
			act("y u", "knew it, unsure", by((*Model).judge, true), "y"), also(by((*Model).judge, false), "u"),
		}},
		{"Lecturer", (*Model).lectures, []action{
			act("n", "console", (*Model).toggleConsole, "n"),
			act("} {", "scroll it", by((*Model).scrollConsole, 1), "}"), also(by((*Model).scrollConsole, -1), "{"),
			act("t", "pause or run the timer", (*Model).toggleTimer, "t"),
			act("-", "cut or include the slide", (*Model).cutSlide, "-"),
		}},
		{"Lecturer", (*Model).leads, []action{
			act("J", "join card", (*Model).openCard, "J"),
			act("v", "quick vote", (*Model).quickVote, "v"),
			act("K", "ask the room for knobs", (*Model).askForKnobs, "K"),
		}},
		{"Lecturer", (*Model).teaches, []action{act("m", "the class’s questions", (*Model).openMessages, "m")}},
		{"Class", (*Model).inClass, []action{
			act("f", "follow the lecturer", (*Model).follow, "f"),
			act("K", "submit your knobs", (*Model).submitKnobs, "K"),
			act("!", "“I’m lost”", (*Model).flagLost, "!"),
			act("m", "message the lecturer", (*Model).openMessage, "m"),
		}},
	}
}

func choiceActions() []action {
	actions := []action{act("1–9", "choose", by((*Model).choose, 1), "1")}
	for i, digit := range "23456789" {
		actions = append(actions, also(by((*Model).choose, i+2), string(digit)))
	}
	return actions
}

func (m *Model) press(msg tea.KeyPressMsg) {
	name := msg.String()
	m.notice = notice{}
	switch _, confirming := m.overlay.(farewell); {
	case m.overlay != nil && (name != "ctrl+c" || confirming):
		m.overlay.input(m, msg)
	case m.at.Blank && m.Mode != Follow && name != "q" && name != "ctrl+c":
		m.at.Blank = false
	default:
		m.steer(func() { m.perform(name) })
	}
}

func (m *Model) perform(name string) {
	for _, group := range groups() {
		if i := slices.IndexFunc(group.actions, func(a action) bool { return slices.Contains(a.Keys(), name) }); i >= 0 && group.offered(m) {
			group.actions[i].do(m)
			return
		}
	}
}

// choose picks one of a question's choices: a vote in class, and an answer in study.
func (m *Model) choose(choice int) {
	switch q := m.scene.Question(); {
	case m.Mode == Follow && m.study == nil && m.class.Vote.Open:
		m.vote(choice)
	case m.leads() || q == nil || m.unasked || m.at.Revealed || choice > len(q.Choices):
	case m.study != nil:
		m.answer(choice)
	case m.reach.Answer(m.slide, m.at.Build):
		m.picked = choice
		m.reveal()
	}
}

func (m *Model) blank() {
	if m.Mode != Follow {
		m.at.Blank = true
	}
}

func (m *Model) quit() {
	if m.Mode == Teach && m.isLocal() {
		if students := m.Seat.Room.Hear().Students(); students > 0 {
			m.overlay = farewell(students)
			return
		}
	}
	m.do(tea.Quit)
}
