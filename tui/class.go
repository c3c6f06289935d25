package tui

import (
	tea "charm.land/bubbletea/v2"

	"vitui/lectures/scene"
	"vitui/tui/room"
	"vitui/tui/screen"
)

// class is what a viewer with a seat knows of the room.
type class struct {
	room.State

	// Of a lecturer or projector:
	driving bool        // this model made the last move, and plays the run
	told    room.Podium // what the room has, as far as this model knows

	// Of a student:
	exploring bool
	ownZoom   bool
	votedIn   int // a poll's number
	vote      int
}

type roomMsg struct{}

func (m *Model) join() {
	m.hearRoom()
	if m.leads() && m.class.Driver == nil { // the first to lead starts the first slide
		m.arrive(m.class.At)
		m.class.driving = true
	}
	if m.Mode == Follow && m.Seat.Room.SelfStudy {
		m.say("Self-study: all is open, and T tests you · progress is not saved here")
	}
}

// hearRoom takes in the room's latest state, and listens for the next.
func (m *Model) hearRoom() {
	seat, before := m.Seat, m.class.State
	m.class.State = seat.State()
	m.do(func() tea.Msg {
		if seat.Wait() {
			return roomMsg{}
		}
		return nil
	})
	if m.Mode == Follow {
		m.reach = m.class.Reach
	}
	if m.scene == nil {
		m.Lecture = m.class.Lecture
		m.replan()
	} else if m.class.Lecture != m.Lecture {
		m.reload(Reloaded{Lecture: m.class.Lecture})
	}
	m.trouble = m.class.Trouble
	switch revealed := before.Poll.Open && !m.class.Poll.Open; {
	case m.leads() && m.class.Driver == seat:
	case m.class.exploring && (!revealed || !m.atPodium() || m.study != nil):
	case m.scene == nil || m.class.Podium != before.Podium || m.class.exploring || m.Mode == Follow:
		m.copyPodium()
	}
}

func (m *Model) copyPodium() {
	podium := m.class.Podium
	if m.class.ownZoom && m.Mode == Follow && podium.At.Slide == m.at.Slide {
		podium.At.Zoom = m.at.Zoom
	}
	m.moveTo(podium.At)
	m.player.Transport, m.unasked = podium.Transport, podium.Unasked
	if m.leads() || podium.Focus != m.class.told.Focus || podium.At.Slide != m.class.told.At.Slide {
		m.focus = podium.Focus
	}
	m.class.told, m.class.driving = m.class.Podium, false
	m.setExploring(false)
}

func (m *Model) podium() room.Podium {
	return room.Podium{At: m.at, Transport: m.player.Transport, Unasked: m.unasked, Focus: m.focus}
}

func (m *Model) atPodium() bool {
	return m.at.Slide == m.class.At.Slide && m.at.Build == m.class.At.Build
}

func (m *Model) tellRoom() {
	if podium := m.podium(); m.leads() && (podium != m.class.told || m.class.Driver == nil) {
		if m.player.Playing && !m.class.driving { // it takes over a run that another was playing
			m.playFrom(m.at.Step)
		}
		m.class.told, m.class.driving, m.class.Driver = podium, true, m.Seat
		m.Seat.Lead(podium)
	}
}

// steer does what the viewer asked. If that moves a student, they are exploring,
// unless it has brought them up to the lecturer.
func (m *Model) steer(do func()) {
	if m.Mode != Follow {
		do()
		return
	}
	view := func() room.Podium {
		p := m.podium()
		p.At.Zoom, p.At.Blank, p.Focus = 0, false, 0
		return p
	}
	before, wasExploring := view(), m.class.exploring
	do()
	switch after := view(); {
	case after == before && m.study == nil || wasExploring && !m.class.exploring:
	case m.study == nil && m.class.Driver != nil && place(after.At) != place(before.At) && place(after.At) == place(m.class.At):
		m.copyPodium()
	default:
		if m.at.Blank = false; m.player.Playing && !wasExploring {
			m.playFrom(m.at.Step)
		}
		m.setExploring(true)
	}
}

// place is a position without what is turned or playing.
func place(at scene.Position) scene.Position {
	return scene.Position{Slide: at.Slide, Build: at.Build, Revealed: at.Revealed}
}

func (m *Model) setExploring(exploring bool) {
	if m.class.exploring != exploring {
		m.class.exploring = exploring
		m.Seat.Explore(exploring)
	}
}

// addPoll puts the room's vote on the page, if the viewer is at its build.
func (m *Model) addPoll(view *screen.View) {
	poll := m.class.Poll
	if poll.Kind == room.NoPoll || !m.atPodium() || m.study != nil {
		return
	}
	view.Guesses, view.Ballot.Split, view.Ballot.Counts = poll.Guesses, !poll.Open, poll.Counts
	if poll.Kind == room.YesNo || poll.Kind == room.OneToFour {
		view.Ballot.Quick = len(poll.Options)
	}
	if m.class.votedIn == poll.Number {
		view.Ballot.Picked = m.class.vote
	}
}
