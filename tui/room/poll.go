package room

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"vitui/lectures/deck"
	"vitui/lectures/demo"
	"vitui/lectures/scene"
	"vitui/tui/screen"
	"vitui/tui/store"
)

// A PollKind is what a vote asks for.
type PollKind uint8

// The kinds of poll.
const (
	NoPoll PollKind = iota
	Choices
	YesNo
	OneToFour
	Knobs
)

// A Poll is a vote as viewers may know it. Its counts are kept back while it is open.
type Poll struct {
	Kind    PollKind
	Number  int // tells a vote from the next on the same build
	Open    bool
	Options []deck.Choice
	Counts  [screen.MostChoices]int
	Guesses *scene.Guesses
}

type pollKey struct {
	slide string
	build int
}

func keyOf(at scene.Position) pollKey { return pollKey{at.Slide, at.Build} }

type poll struct {
	Poll
	question    string
	untilReveal bool // the reveal of its question closes it
	votes       map[int]int
	guesses     map[int]string
}

func (p *poll) summary() Poll {
	if p == nil {
		return Poll{}
	}
	return p.Poll
}

// keepPoll opens a question's vote when it first appears, and closes a vote at the reveal.
func (r *Room) keepPoll(slide *deck.Slide, at scene.Position) {
	p, q := r.polls[keyOf(at)], slide.Builds[at.Build].Question
	switch {
	case p == nil && q != nil && len(q.Choices) > 0 && !at.Revealed && !r.state.Unasked:
		if answers := r.state.Reach.shown[slide.ID].Answers; !slices.Contains(answers, at.Build) {
			r.open(Choices)
		}
	case p != nil && p.Open && p.untilReveal && at.Revealed:
		r.close(at)
	}
}

// leave closes the vote of a build that the lecturer has gone on from. One stepped back from waits.
func (r *Room) leave(before scene.Position) {
	was, _ := r.state.Lecture.Locate(before)
	now, at := r.state.Lecture.Locate(r.state.At)
	if now.Index > was.Index || now == was && at.Build > before.Build {
		r.close(before)
	}
}

func (r *Room) open(kind PollKind) {
	slide, at := r.state.Lecture.Locate(r.state.At)
	r.heard.polls++
	p := &poll{Poll: Poll{Kind: kind, Number: r.heard.polls, Open: true}, votes: map[int]int{}, guesses: map[int]string{}}
	q := slide.Builds[at.Build].Question
	if q != nil {
		p.question, p.untilReveal = r.state.Lecture.Plain(slide, at.Build, q.Ask), !at.Revealed
	}
	switch kind {
	case Choices:
		p.Options = q.Choices[:min(len(q.Choices), screen.MostChoices)]
	case YesNo:
		p.Options = screen.QuickChoices(2)
	case OneToFour:
		p.Options = screen.QuickChoices(4)
	}
	r.polls[keyOf(at)] = p
}

func (r *Room) close(at scene.Position) {
	p := r.polls[keyOf(at)]
	if p == nil || !p.Open {
		return
	}
	p.Open = false
	for _, choice := range p.votes {
		p.Counts[choice-1]++
	}
	if len(p.guesses) > 0 {
		go r.gather(r.bare, at, p, slices.Sorted(maps.Values(p.guesses)))
	}
}

// gather draws a class's guesses, off the lecturer's goroutine.
func (r *Room) gather(lecture *scene.Lecture, at scene.Position, p *poll, guesses []string) {
	patience, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	at.Knobs = ""
	s := lecture.Open(at, r.Runner, demo.Host)
	defer s.Close()
	drawn := s.Gather(patience, r.Runner, guesses)

	r.mu.Lock()
	defer r.mu.Unlock()
	p.Guesses = drawn
	r.publish()
}

// Ask opens a vote on the podium's build, in place of any that it has. NoPoll withdraws it.
func (s *Seat) Ask(kind PollKind) {
	s.moderate(func(r *Room) {
		if kind == NoPoll {
			r.polls[keyOf(r.state.At)] = &poll{}
		} else {
			r.open(kind)
		}
	})
}

// CloseVote shows everyone the split.
func (s *Seat) CloseVote() { s.moderate(func(r *Room) { r.close(r.state.At) }) }

func (s *Seat) moderate(change func(*Room)) {
	r := s.Room
	r.mu.Lock()
	defer r.mu.Unlock()
	if s.Role != Student {
		change(r)
		r.publish()
	}
}

// Vote casts or changes the seat's vote, from 1, and reports whether it was taken.
func (s *Seat) Vote(choice int) bool {
	return s.cast(func(r *Room, p *poll) (store.Event, bool) {
		if choice < 1 || choice > len(p.Options) {
			return store.Event{}, false
		}
		p.votes[s.number] = choice
		slide, at := r.state.Lecture.Locate(r.state.At)
		option := p.Options[choice-1]
		return store.Event{Kind: store.Vote, Text: fmt.Sprintf("%d: %s", choice, r.state.Lecture.Plain(slide, at.Build, option.Text)), Right: option.Right}, true
	})
}

// Guess submits the Knobs of a position, and reports whether they were taken.
func (s *Seat) Guess(knobs string) bool {
	return s.cast(func(_ *Room, p *poll) (store.Event, bool) {
		if p.Kind != Knobs {
			return store.Event{}, false
		}
		p.guesses[s.number] = knobs
		return store.Event{Kind: store.Guess, Text: knobs}, true
	})
}

func (s *Seat) cast(take func(*Room, *poll) (store.Event, bool)) bool {
	return s.send(func(r *Room) (event store.Event, taken bool) {
		p := r.polls[keyOf(r.state.At)]
		if p == nil || !p.Open || !s.sent.votes.AllowN(r.Now(), 1) {
			return event, false
		}
		event, taken = take(r, p)
		event.Poll, event.Voter, event.Question = fmt.Sprintf("%d/%d", r.opened.UnixMilli(), p.Number), s.number, p.question
		return event, taken
	})
}
