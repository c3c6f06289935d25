package tui

import (
	"fmt"
	"image"

	"vitui/lectures/figure"
	"vitui/tui/grid"
	"vitui/tui/room"
	"vitui/tui/screen"
	"vitui/tui/typeset"
)

// classStatus is the line to type, after the count of an open vote.
func (m *Model) classStatus() string {
	status := m.Seat.Room.Card().Command
	if m.class.Poll.Open {
		heard := m.Seat.Room.Hear()
		status = fmt.Sprintf("%d/%d voted · %s", heard.Voted, max(heard.Following+heard.Exploring, heard.Voted), status)
	}
	return status
}

// quickVote opens yes/no, then 1–4, then none. Once anyone has voted it shows the split.
func (m *Model) quickVote() {
	switch poll := m.class.Poll; {
	case poll.Open && m.Seat.Room.Hear().Voted > 0:
		m.Seat.CloseVote()
	case poll.Open && poll.Kind == room.YesNo:
		m.Seat.Ask(room.OneToFour)
		m.say("A vote from 1 to 4 is open · v shows the split, or withdraws it")
	case poll.Open && poll.Kind == room.OneToFour:
		m.Seat.Ask(room.NoPoll)
	default:
		m.Seat.Ask(room.YesNo)
		m.say("A yes/no vote is open · v again makes it 1–4, or shows the split")
	}
}

func (m *Model) askForKnobs() {
	switch _, dials := m.dials(); {
	case m.class.Poll.Open && m.class.Poll.Kind == room.Knobs:
		m.Seat.CloseVote()
	case len(dials) == 0:
		m.say("This slide has no knobs to ask for")
	default:
		m.Seat.Ask(room.Knobs)
		m.say("The class can submit their knobs · → or K shows them all")
	}
}

// openCard shows how to join, large enough for the back row.
func (m *Model) openCard() {
	card := m.Seat.Room.Card()
	m.overlay = &pager{title: "Join the class", also: "J", typeset: func(room image.Point) *grid.Grid {
		lines := []*grid.Grid{
			typeset.Plain("In any terminal, type", room.X, screen.Plain),
			typeset.Plain(card.Command, room.X, grid.Style{FG: figure.Data, Attr: grid.Bold}),
			banner(card.Command, room.Sub(image.Pt(0, 9)), grid.Style{FG: figure.Data}),
			grid.Stack(0,
				typeset.Plain("No account or password. The first time, ssh asks about this key:", room.X, screen.Muted),
				typeset.Plain(card.Fingerprint, room.X, screen.Plain)),
		}
		stack := grid.Stack(1, lines...)
		sheet := grid.New(room.X, max(room.Y, stack.Height))
		sheet.Paste((room.X-stack.Width)/2, (sheet.Height-stack.Height)/2, stack)
		return sheet
	}}
}
