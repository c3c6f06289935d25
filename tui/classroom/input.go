package classroom

import (
	"bytes"
	"errors"
	"io"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"
)

const (
	// Keys past so many that wait their turn are dropped. A held key or a drag stays within that.
	mostWaiting = 256
	// Bytes past these end the session.
	bytesASecond, byteBurst = 16 << 10, 256 << 10

	longestSequence = 64
	longestPaste    = 1 << 10
)

var errFlood = errors.New("too much input: the limit is 16 KiB a second. Please join again")

// readInput turns what a terminal sends into messages. Send must not
// wait, since what is left unread would pile up in the connection.
func readInput(from io.Reader, send func(tea.Msg)) error {
	var d decoder
	flood := rate.NewLimiter(bytesASecond, byteBurst)
	buffer, kept := make([]byte, 512), 0
	for {
		n, err := from.Read(buffer[kept:])
		if !flood.AllowN(time.Now(), n) {
			return errFlood
		}
		rest := d.decode(buffer[:kept+n], kept+n == len(buffer), send)
		if kept = copy(buffer, rest); err != nil {
			return err
		}
	}
}

type decoder struct {
	events  uv.EventDecoder
	pasting bool
	pasted  []byte
}

// decode sends on the messages in input, and returns the start of one that is not all there yet.
func (d *decoder) decode(input []byte, more bool, send func(tea.Msg)) (rest []byte) {
	for len(input) > 0 && !unfinished(input, more || d.pasting) {
		n, event := d.events.Decode(input)
		input = input[max(n, 1):]
		switch event := event.(type) {
		case uv.PasteStartEvent:
			d.pasting, d.pasted = true, nil
		case uv.PasteEndEvent:
			d.pasting = false
			send(tea.PasteMsg{Content: string(d.pasted)})
		case uv.KeyPressEvent:
			if !d.pasting {
				send(tea.KeyPressMsg(event))
			} else if len(d.pasted) < longestPaste {
				d.pasted = append(d.pasted, max(event.Text, " ")...)
			}
		case uv.MouseClickEvent:
			send(tea.MouseClickMsg(event))
		case uv.MouseMotionEvent:
			send(tea.MouseMotionMsg(event))
		case uv.MouseReleaseEvent:
			send(tea.MouseReleaseMsg(event))
		case uv.MouseWheelEvent:
			send(tea.MouseWheelMsg(event))
		}
	}
	return input
}

// unfinished reports whether input ends within its first character or control
// sequence. An escape alone is the Esc key, unless more is known to be coming.
func unfinished(input []byte, more bool) bool {
	switch {
	case len(input) >= longestSequence:
		return false
	case input[0] != ansi.ESC:
		return !utf8.FullRune(input)
	case len(input) == 1:
		return more
	case input[1] == '[':
		return !bytes.ContainsFunc(input[2:], func(r rune) bool { return r < ' ' || r >= '@' })
	}
	return input[1] == 'O' && len(input) == 2
}
