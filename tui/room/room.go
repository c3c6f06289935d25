// Package room is what a lecturer and a class share: where the lecturer is, what
// has been shown, the votes and the students' messages. It knows nothing of networks.
package room

import (
	"maps"
	"slices"
	"sync"
	"time"

	"vitui/lectures/deck"
	"vitui/lectures/demo"
	"vitui/lectures/scene"
	"vitui/tui/screen"
	"vitui/tui/store"
)

// A Podium is what the lecturer shows.
type Podium struct {
	At        scene.Position
	Transport screen.Transport
	Unasked   bool
	Focus     int
}

// A State is the room at one moment. It is not changed once it is sent.
type State struct {
	Podium
	Lecture *scene.Lecture // without notes, but for a lecturer's seat
	Driver  *Seat          // who last moved the podium; nil until someone does
	Poll    Poll           // that of the podium's build
	Reach   Reach
	Trouble string // with an edit to the deck or with saving; for a lecturer's seat
}

// A Pacer holds the class's animation to what the server can afford.
type Pacer interface {
	// Delay is how long the next frame must wait.
	Delay() time.Duration
}

// Config is what a room is made of.
type Config struct {
	Lecture   *scene.Lecture
	Runner    *demo.Runner
	Store     *store.Store
	Record    func(store.Event) error
	Pacer     Pacer
	Now       func() time.Time
	SelfStudy bool
}

// A Card is how to join.
type Card struct {
	Command, Fingerprint string
}

// A Room is safe for concurrent use.
type Room struct {
	Config
	opened time.Time

	mu           sync.Mutex
	card         Card
	state        State
	bare         *scene.Lecture
	front, class feed // lecturers and projectors get every frame; students those that the pacer allows
	lastFrame    time.Time
	nextFrame    time.Time // zero until the pacer has been asked
	attended     bool      // a student has joined
	polls        map[pollKey]*poll
	seats        map[*Seat]bool
	joined       int
	heard        heard
}

// A feed is the latest state for some seats, and the signal that it is no longer the latest.
type feed struct {
	state State
	stale chan struct{}
}

func (f *feed) send(state State) {
	if f.stale != nil {
		close(f.stale)
	}
	f.state, f.stale = state, make(chan struct{})
}

// New opens a room with the lecturer at a position.
func New(config Config, at scene.Position) *Room {
	r := &Room{Config: config, opened: config.Now(), polls: map[pollKey]*poll{}, seats: map[*Seat]bool{}}
	slide, at := config.Lecture.Locate(at)
	if r.state.Transport.Held = !at.Revealed && config.Lecture.Script(slide)[at.Build].Start == deck.Hold; !r.state.Transport.Held {
		at.Step = demo.End
	}
	r.state.At, r.state.Reach.shown = at, config.Store.State().Reach
	r.SetLecture(config.Lecture, nil)
	return r
}

// SetLecture changes the deck, or else tells the lecturer why an edit cannot be shown.
func (r *Room) SetLecture(lecture *scene.Lecture, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err != nil {
		r.state.Trouble = err.Error()
		r.front.send(r.state)
		return
	}
	r.state.Lecture, r.bare, r.state.Trouble = lecture, lecture.WithoutNotes(), ""
	_, r.state.At = lecture.Locate(r.state.At)
	r.note()
	r.publish()
}

// SetCard says how to join, once the server listens.
func (r *Room) SetCard(card Card) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.card = card
}

// Card says how to join.
func (r *Room) Card() Card {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.card
}

// FrameGap is the least time between a student's animation frames.
const FrameGap = time.Second / 16

func (r *Room) lead(by *Seat, podium Podium) {
	r.mu.Lock()
	defer r.mu.Unlock()
	still := r.state.Podium
	still.At.Step = podium.At.Step
	animation := still == podium && podium.Transport.Playing
	before := r.state.At
	r.state.Podium, r.state.Driver = podium, by
	if !animation {
		r.leave(before)
		r.note()
		r.publish()
		return
	}
	r.front.send(r.state)
	now := r.Now()
	if r.nextFrame.IsZero() && now.Sub(r.lastFrame) >= FrameGap { // by now the last frame has been charged
		r.nextFrame = now.Add(r.Pacer.Delay())
	}
	if !r.nextFrame.IsZero() && !now.Before(r.nextFrame) {
		r.lastFrame, r.nextFrame = now, time.Time{}
		r.class.send(r.state)
	}
}

func (r *Room) publish() {
	r.state.Poll = r.polls[keyOf(r.state.At)].summary()
	r.lastFrame, r.nextFrame = r.Now(), time.Time{}
	r.front.send(r.state)
	r.class.send(r.state)
}

// note records that the class has been shown the podium's build, and opens or closes its vote.
func (r *Room) note() {
	slide, at := r.state.Lecture.Locate(r.state.At)
	revealed := at.Revealed && !r.state.Unasked
	if shown := r.state.Reach.shown[slide.ID]; shown.Builds <= at.Build || revealed && !slices.Contains(shown.Answers, at.Build) {
		if shown.Builds = max(shown.Builds, at.Build+1); revealed {
			shown.Answers = append(slices.Clone(shown.Answers), at.Build)
		}
		r.state.Reach.shown = maps.Clone(r.state.Reach.shown)
		r.state.Reach.shown[slide.ID] = shown
		r.keepReach()
	}
	r.state.Reach = newReach(r.state.Lecture, r.state.Reach.shown, r.SelfStudy)
	r.keepPoll(slide, at)
}

// keepReach stores what has been shown, unless to an empty room: a dry run must not open the lecture to the next class.
func (r *Room) keepReach() {
	if shown := r.state.Reach.shown; r.attended {
		r.Store.Change(func(s *store.State) { maps.Copy(s.Reach, shown) })
	}
}
