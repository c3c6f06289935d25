package tui

import (
	"sync"
	"time"

	"vitui/tui/store"
)

// A Timer adds the time that passes to the slide on show. A lecturer's views share one.
type Timer struct {
	store *store.Store

	mu      sync.Mutex
	started bool
	slide   string
	counted time.Time // up to when
}

// NewTimer returns a timer that keeps its times in a store. In a rehearsal it starts
// at once, in class at the first Next, and in reading only when asked.
func NewTimer(s *store.Store, mode Mode) *Timer { return &Timer{store: s, started: mode == Rehearse} }

// longestBeat is more than can pass between beats unless the machine slept or the program was suspended.
const longestBeat = 10 * time.Second

type secondMsg struct{}

func (t *Timer) begin(mode Mode) {
	if t != nil && mode != Read {
		t.setStarted()
	}
}

func (t *Timer) setStarted() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.started = true
}

func (t *Timer) running(mode Mode) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.started && !mode.Sitting(t.store.State()).Paused
}

// beat counts the time since the last beat, unless little has passed on the same slide and it need not be exact.
func (t *Timer) beat(mode Mode, now time.Time, slide string, exact bool) {
	if !t.running(mode) {
		slide = ""
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	passed, on := now.Sub(t.counted), t.slide
	if on == slide && passed < time.Second/2 && !exact {
		return
	}
	if t.slide, t.counted = slide, now; on != "" && passed > 0 && passed <= longestBeat {
		t.store.Change(func(s *store.State) { mode.Sitting(s).Spent[on] += passed })
	}
}

func (m *Model) keepTime(exact bool) {
	if m.Timer != nil {
		m.Timer.beat(m.Mode, m.Clock.Now(), m.at.Slide, exact)
	}
}

func (m *Model) scheduleSecond() {
	if m.Timer != nil && !m.console.ticking && (m.console.shown || m.Mode == Teach || m.Timer.running(m.Mode)) {
		m.console.ticking = true
		m.after(time.Second, secondMsg{})
	}
}

func (m *Model) toggleTimer() {
	mode, pause := m.Mode, m.Timer.running(m.Mode)
	m.Timer.setStarted()
	m.Store.Change(func(s *store.State) { mode.Sitting(s).Paused = pause })
	if m.say("The timer is running"); pause {
		m.say("The timer is paused · t runs it")
	}
}
