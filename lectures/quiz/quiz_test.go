package quiz

import (
	"slices"
	"testing"
	"testing/fstest"

	"vitui/lectures/deck"
)

func cardsOf(t *testing.T, text string) (*deck.Deck, []Card) {
	t.Helper()
	d, err := deck.Read(fstest.MapFS{"talk.md": {Data: []byte(text)}}, ".")
	if err != nil {
		t.Fatal(err)
	}
	return d, Cards(d.Slides)
}

func TestOnlyWhatCanBeAnsweredAloneIsACard(t *testing.T) {
	_, cards := cardsOf(t, `## coin: A coin
**Build 1, ask:** Open?
**Expected:** Yes.
**Build 2, ask:** With no answer?
**Build 3, ask:** With choices?
**Choices:** yes ✓ / no
**Build 4, ask:** Hands up?
**Expected:** Some.
<!-- class only -->
`)
	if len(cards) != 2 || cards[0].Build != 0 || cards[1].Build != 2 || cards[0].SelfMarking() || !cards[1].SelfMarking() {
		t.Errorf("the cards are %v", cards)
	}
}

func TestAMarkFollowsItsQuestion(t *testing.T) {
	const ask, other = "Is coin C fair?", "Is coin D fair?"
	d, cards := cardsOf(t, "## coin: A coin\n**Build 1, ask:** "+ask+"\n**Expected:** No.\n**Build 2, ask:** "+other+"\n**Expected:** Yes.\n")
	for name, c := range map[string]struct {
		marks Marks
		want  Outcome
	}{
		"unchanged":          {Marks{"coin": {ask: Known}, "gone": {ask: Missed}}, Known},
		"moved":              {Marks{"gone": {ask: Known}}, Known},
		"moved from two":     {Marks{"gone": {ask: Known}, "lost": {ask: Missed}}, Missed},
		"touched up":         {Marks{"coin": {"Is coin C fair": Known, "Was coin C fair": Missed}}, Known},
		"as near to two":     {Marks{"coin": {"Is coin A fair?": Known, "Is coin B fair?": Missed}}, Missed},
		"rewritten":          {Marks{"coin": {"How many bits?": Known}}, Unseen},
		"like its neighbour": {Marks{"coin": {other: Known}}, Unseen},
	} {
		for range 50 { // maps are walked in a new order each time
			if got := c.marks.Of(d, cards[0]); got != c.want {
				t.Fatalf("%s: %q, want %q", name, got, c.want)
			}
		}
	}
}

func TestAMissedCardComesBackAFewLater(t *testing.T) {
	var queue Queue
	for build := range 6 {
		queue = append(queue, Card{Build: build})
	}
	if got := queue.After(Known); !slices.Equal(got, queue[1:]) {
		t.Errorf("after a known card: %v", got)
	}
	if got := queue.After(Missed); !slices.Equal(got, slices.Concat(queue[1:5], queue[:1], queue[5:])) {
		t.Errorf("after a missed card: %v", got)
	}
	if last := queue[:1]; !slices.Equal(last.After(Missed), last) {
		t.Error("the last card is dropped though it was missed")
	}
}
