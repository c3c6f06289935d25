package classroom

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"

	"vitui/tui"
	"vitui/tui/room"
)

// A host does for one model what a bubbletea program would, at a small part of the cost. It
// hears of the room only when it is ready to draw, so a slow client skips to the latest state.
type host struct {
	*session
	ctx     context.Context
	stop    context.CancelCauseFunc
	model   *tui.Model
	painter *painter
	keys    chan tea.Msg
	results chan tea.Msg
	frames  *rate.Limiter // of those that a student's own keys cause
}

func (s *session) host(ctx context.Context) error {
	h := &host{session: s, model: s.newModel(), keys: make(chan tea.Msg, keyBurst), results: make(chan tea.Msg), frames: rate.NewLimiter(60, 30)}
	defer h.model.Close()
	h.ctx, h.stop = context.WithCancelCause(ctx)
	defer h.stop(nil)
	h.painter = newPainter(h.model.Terminal.Profile)

	if _, err := io.WriteString(s.channel, enterScreen); err != nil {
		return err
	}
	defer io.WriteString(s.channel, leaveScreen) //nolint:errcheck // a client that has gone needs no restoring
	go h.guard(func() { h.stop(readInput(s.channel, h.keys)) })
	h.run(h.model.Init())
	h.paint(h.draw())
	for h.ctx.Err() == nil {
		h.step()
	}
	if err := context.Cause(h.ctx); !errors.Is(err, context.Canceled) && !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

// step waits for a message, and draws once all that are waiting are handled.
func (h *host) step() {
	var msg tea.Msg
	typed := true
	select {
	case <-h.ctx.Done():
		return
	case msg = <-h.keys:
	case size := <-h.resized:
		msg = tea.WindowSizeMsg{Width: size.X, Height: size.Y}
	case msg = <-h.results:
		typed = false
	}
	if typed && h.role == room.Student {
		time.Sleep(h.frames.Reserve().Delay())
	}
	h.paint(h.update(msg, h.role == room.Student && (typed || h.model.Exploring())))
}

// update returns the frame after a message. A student's own work waits its turn, so that the lecturer's never does.
func (h *host) update(msg tea.Msg, inTurn bool) *[]byte {
	if inTurn {
		h.turns <- struct{}{}
		defer func() { <-h.turns }()
	}
	for batch := 0; ; batch++ {
		_, command := h.model.Update(msg)
		h.run(command)
		if len(h.keys) == 0 || !inTurn && h.role == room.Student || batch == keysAtOnce {
			return h.draw()
		}
		msg = <-h.keys
	}
}

func (h *host) draw() *[]byte { return h.painter.frame(h.model.Terminal.Size, h.model.Draw) }

func (h *host) paint(frame *[]byte) {
	defer frames.Put(frame)
	if len(*frame) == 0 {
		return
	}
	if h.role == room.Student {
		h.Budget.charge(len(*frame), h.model.Exploring())
	}
	if _, err := h.channel.Write(*frame); err != nil {
		h.stop(nil)
	}
}

func (h *host) run(command tea.Cmd) {
	if command == nil {
		return
	}
	go h.guard(func() {
		switch msg := command().(type) {
		case nil:
		case tea.QuitMsg:
			h.stop(nil)
		case tea.BatchMsg:
			for _, each := range msg {
				h.run(each)
			}
		default:
			select {
			case h.results <- msg:
			case <-h.ctx.Done():
			}
		}
	})
}

// guard keeps a panic on one of the session's goroutines to the session.
func (h *host) guard(do func()) {
	defer func() {
		if cause := recover(); cause != nil {
			h.Log.Error("a session failed", "panic", cause)
			h.stop(fmt.Errorf("something went wrong with your screen: %v", cause))
		}
	}()
	do()
}
