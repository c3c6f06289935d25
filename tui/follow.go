package tui

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"vitui/lectures/figure"
	"vitui/tui/grid"
	"vitui/tui/room"
	"vitui/tui/screen"
)

// Exploring reports whether a student has left the lecturer's slide, so that their pages are their own.
func (m *Model) Exploring() bool { return m.class.exploring }

func (m *Model) follow() {
	m.study, m.trail, m.class.ownZoom = nil, nil, false
	m.copyPodium()
}

func (m *Model) vote(choice int) {
	if poll := m.class.Poll; choice <= len(poll.Options) && m.Seat.Vote(choice) {
		m.class.votedIn, m.class.vote = poll.Number, choice
		m.say(fmt.Sprintf("You chose %d · another digit changes that, until the reveal", choice))
	}
}

func (m *Model) submitKnobs() {
	switch poll := m.class.Poll; {
	case !poll.Open || poll.Kind != room.Knobs:
		m.say("The lecturer has not asked for knobs")
	case !m.atPodium():
		m.say("Your knobs must be on the lecturer’s slide · f goes there")
	case m.Seat.Guess(m.at.Knobs):
		m.say("Submitted · K again changes your setting, until the reveal")
	}
}

func (m *Model) flagLost() {
	m.Seat.Lost()
	m.say("The lecturer sees that someone is lost, not who")
}

func (m *Model) openMessage() {
	m.overlay = newPrompt("Ask anonymously:", "Enter sends · Esc cancels", func(text string) error {
		if !m.Seat.Say(text) {
			return errors.New("that is several in a row: wait a little, then press Enter again")
		}
		m.say("Sent")
		return nil
	})
}

func (m *Model) studentHints() []hint {
	hints := []hint{{"←", "look back", 3}, {"!", "lost", 5}, {"m", "ask", 5}}
	if m.class.exploring {
		hints = []hint{{"f", "follow", 9}, {"→", "next", 3}, {"←", "back", 3}}
	}
	switch poll := m.class.Poll; {
	case poll.Open && poll.Kind == room.Knobs:
		return append([]hint{{"K", "submit your knobs", 9}}, hints...)
	case poll.Open:
		return append([]hint{{fmt.Sprint("1–", len(poll.Options)), "vote", 9}}, hints...)
	}
	return hints
}

// bar returns the lines that tell an exploring student where the lecturer is, and of an open vote.
func (m *Model) bar() []string {
	if !m.class.exploring || m.class.Driver == nil {
		return nil
	}
	slide, at := m.Lecture.Locate(m.class.At)
	lines := []string{"f follows · the lecturer is at " + strings.TrimSpace(slide.Section.ID+" "+m.Lecture.Title(slide))}
	poll := m.class.Poll
	if !poll.Open || m.study != nil {
		return lines
	}
	if poll.Kind == room.Knobs {
		return append(lines, "The lecturer asks for knobs: turn them, then K submits")
	}
	ask := "Vote:"
	if q := slide.Builds[at.Build].Question; q != nil {
		ask += " " + m.Lecture.Plain(slide, at.Build, q.Ask)
	}
	var options []string
	for i, option := range poll.Options {
		options = append(options, fmt.Sprintf("%d %s", i+1, m.Lecture.Plain(slide, at.Build, option.Text)))
	}
	return append(lines, ask, strings.Join(options, "   "))
}

func (m *Model) drawBar(g *grid.Grid, area image.Rectangle) {
	style := grid.Style{FG: figure.Focus, Attr: grid.Reverse}
	g.Fill(area, ' ', style)
	for i, line := range m.bar() {
		g.Write(screen.Margin, area.Min.Y+i, grid.Shorten(line, area.Dx()-screen.Margin), style)
	}
}
