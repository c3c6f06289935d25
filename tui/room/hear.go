package room

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"vitui/tui/store"
)

const (
	// LongestMessage is in characters.
	LongestMessage = 200
	keptMessages   = 200
	// lonelyAfter is how long the room waits for someone from another machine before it doubts the network.
	lonelyAfter = 2 * time.Minute
)

// A Message is a student's anonymous question.
type Message struct {
	Slide, Text string
}

// A Hearing is what only the lecturer is told of the class.
type Hearing struct {
	Following, Exploring int
	Voted                int // in the podium's vote
	Lost                 int // on the podium's slide
	Messages             []Message
	Lonely               bool
}

type heard struct {
	remote   bool
	polls    int
	lost     map[string]int // by slide
	messages []Message
}

// sent bounds what one student can add to the console and the log.
type sent struct {
	votes, messages *rate.Limiter
	lost            map[string]bool
}

func newSent() sent {
	return sent{rate.NewLimiter(1, 20), rate.NewLimiter(rate.Every(20*time.Second), 3), map[string]bool{}}
}

// Hear returns how the class is doing.
func (r *Room) Hear() Hearing {
	r.mu.Lock()
	defer r.mu.Unlock()
	h := Hearing{Lost: r.heard.lost[r.state.At.Slide], Messages: r.heard.messages}
	h.Lonely = !r.heard.remote && r.Now().Sub(r.opened) >= lonelyAfter
	for seat := range r.seats {
		switch {
		case seat.Role != Student:
		case seat.exploring:
			h.Exploring++
		default:
			h.Following++
		}
	}
	if p := r.polls[keyOf(r.state.At)]; p != nil {
		h.Voted = len(p.votes) + len(p.guesses)
	}
	return h
}

// Lost flags that the student is lost. It counts once a slide.
func (s *Seat) Lost() {
	s.send(func(r *Room) (store.Event, bool) {
		slide := r.state.At.Slide
		if s.sent.lost[slide] {
			return store.Event{}, false
		}
		if r.heard.lost == nil {
			r.heard.lost = map[string]int{}
		}
		s.sent.lost[slide] = true
		r.heard.lost[slide]++
		return store.Event{Kind: store.Lost}, true
	})
}

// Say sends the lecturer a line of text, and reports whether it was taken.
func (s *Seat) Say(text string) bool {
	return s.send(func(r *Room) (store.Event, bool) {
		if !s.sent.messages.AllowN(r.Now(), 1) {
			return store.Event{}, false
		}
		kept := r.heard.messages[max(len(r.heard.messages)-keptMessages+1, 0):]
		r.heard.messages = append(slices.Clone(kept), Message{r.state.At.Slide, text})
		return store.Event{Kind: store.Question, Text: text}, true
	})
}

// send takes something from a student, tells the lecturer, and records it.
func (s *Seat) send(take func(*Room) (store.Event, bool)) bool {
	r := s.Room
	r.mu.Lock()
	event, taken := take(r)
	event.Time, event.Slide, event.Build = r.Now(), r.state.At.Slide, r.state.At.Build+1
	if taken {
		r.front.send(r.state)
	}
	r.mu.Unlock()
	if !taken {
		return false
	}
	if err := r.Record(event); err != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.state.Trouble = "votes and questions are not saved: " + err.Error()
		r.front.send(r.state)
	}
	return true
}
