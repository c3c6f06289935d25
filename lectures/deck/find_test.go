package deck

import (
	"fmt"
	"testing"
)

func TestFind(t *testing.T) {
	deck := mustRead(t, sample(t))
	for where, want := range map[string]int{"Huffman": 1, "1.1": 1, "1": 1, "x": 2, "bound": 4} {
		if slide, err := deck.Find(where); err != nil || slide.Index != want {
			t.Errorf("Find(%q) = %v, %v", where, slide, err)
		}
	}
	_, err := deck.Find("hufman")
	equal(t, "error", fmt.Sprint(err), `there is no slide or section "hufman": did you mean "huffman"?`)
}

func TestDetour(t *testing.T) {
	deck := mustRead(t, sample(t))
	for id, want := range map[string][]*Slide{"proof": deck.Slides[2:4], "bound": deck.Slides[4:], "X": deck.Slides[2:], "nowhere": nil} {
		equal(t, id, deck.Detour(id), want)
	}
	if dangling := deck.Dangling(); len(dangling) != 1 || dangling[0].Place.Line != 54 {
		t.Errorf("dangling: %v", dangling)
	}
}
