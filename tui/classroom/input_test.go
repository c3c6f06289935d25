package classroom

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestInputSplitBetweenPackets(t *testing.T) {
	const typed = "l\x1b[C信\x1b[200~a b\r\x1b[Dé\x1b[201~\x1b[<65;3;4M\x1bOA\x03"
	const want = "l|right|信|a b  é|wheeldown|up|ctrl+c|"
	for cut := range len(typed) {
		if strings.HasSuffix(typed[:cut], "\x1b") { // at the end of a packet, that is the Esc key
			continue
		}
		got := ""
		err := readInput(io.MultiReader(strings.NewReader(typed[:cut]), strings.NewReader(typed[cut:])), func(msg tea.Msg) { got += fmt.Sprint(msg, "|") })
		if got != want || !errors.Is(err, io.EOF) {
			t.Errorf("cut at %d: %q, %v", cut, got, err)
		}
	}
}
