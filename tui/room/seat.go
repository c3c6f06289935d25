package room

import (
	"vitui/lectures/demo"
)

// A Role is what a seat may see and do.
type Role uint8

// The roles. A projector moves the class as a lecturer does, but is never given notes.
const (
	Student Role = iota
	Projector
	Lecturer
)

// A Seat is one viewer's place in a room.
type Seat struct {
	Room *Room
	Role Role

	number int
	left   chan struct{}

	// These are guarded by the room.
	stale     chan struct{}
	exploring bool
	sent      sent
}

// Join seats a viewer, who must Leave. A remote one came from another machine.
func (r *Room) Join(role Role, remote bool) *Seat {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.joined++
	seat := &Seat{Room: r, Role: role, number: r.joined, left: make(chan struct{}), sent: newSent()}
	r.seats[seat], r.heard.remote = true, r.heard.remote || remote && role == Student
	if role == Student && !r.attended {
		r.attended = true
		r.keepReach()
	}
	r.front.send(r.state)
	return seat
}

// Leave gives the seat up. A run that it was playing goes to its end, since nobody else moves it.
func (s *Seat) Leave() {
	r := s.Room
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.seats[s] {
		return
	}
	delete(r.seats, s)
	close(s.left)
	if r.state.Driver == s && r.state.Transport.Playing {
		r.state.At.Step, r.state.Transport.Playing = demo.End, false
		r.publish()
		return
	}
	r.front.send(r.state)
}

// State returns the room as this seat may see it now.
func (s *Seat) State() State {
	r := s.Room
	r.mu.Lock()
	defer r.mu.Unlock()
	feed := r.front
	if s.Role == Student {
		feed = r.class
	}
	if s.stale = feed.stale; s.Role != Lecturer {
		feed.state.Lecture, feed.state.Trouble = r.bare, ""
	}
	return feed.state
}

// Wait waits until the last State is out of date. It reports false once the seat is left.
func (s *Seat) Wait() bool {
	s.Room.mu.Lock()
	stale := s.stale
	s.Room.mu.Unlock()
	select {
	case <-stale:
		return true
	case <-s.left:
		return false
	}
}

// Lead moves the class, unless this is a student's seat.
func (s *Seat) Lead(podium Podium) {
	if s.Role != Student {
		s.Room.lead(s, podium)
	}
}

// Explore says whether a student has left the lecturer's slide.
func (s *Seat) Explore(exploring bool) {
	r := s.Room
	r.mu.Lock()
	defer r.mu.Unlock()
	if s.exploring != exploring {
		s.exploring = exploring
		r.front.send(r.state)
	}
}
