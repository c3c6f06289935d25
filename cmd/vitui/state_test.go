//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"vitui/tui/store"
)

func (u *user) stateFolder(deck string) string {
	return store.Folder(filepath.Join(u.home, "vitui"), deck)
}

// storeAs puts a text where the state of a deck is kept, and returns its path.
func (u *user) storeAs(deck, text string) string {
	u.tb.Helper()
	if err := os.MkdirAll(u.stateFolder(deck), 0o700); err != nil {
		u.tb.Fatal(err)
	}
	name, _ := filepath.Rel(u.home, filepath.Join(u.stateFolder(deck), "state.json"))
	return u.write(name, text)
}

func TestAKillLosesOnlyTheLastMoments(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	deck := u.talk()
	term := u.launch(100, 30, "--deck", deck).sees("One toss").press("L", "L").sees("It spends")
	for giveUp := time.Now().Add(patience); store.Open(u.stateFolder(deck)).State().Reading.Place.Slide != "code"; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("the place was never saved")
		}
	}
	term.stop()
	term.ended()
	u.launch(100, 30, "--deck", deck).sees("It spends", "Resumed").quit()
}

func TestTwoCopiesAtOnceLoseNothing(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	deck := u.talk()
	lecturer := u.launch(160, 40, "rehearse", "--deck", deck).sees("One toss")
	student := u.launch(100, 30, "study", "--deck", deck).sees("4 to go")
	lecturer.press("L", "-").sees("This slide is cut")
	student.press("2").sees("1 known").quit()
	lecturer.quit()
	u.open(100, 30, "--deck", deck).sees(" 1/3").quit()
	u.open(100, 30, "study", "--deck", deck).sees("3 to go").quit()
}

func TestStateThatCannotBeUsed(t *testing.T) {
	t.Parallel()
	const damaged, newer = `{"version": 1, "da`, `{"version": 99}`
	for text, says := range map[string]string{damaged: "set aside", newer: "newer vitui"} {
		u := newUser(t)
		path := u.storeAs(talk, text)
		u.open(160, 40, "--deck", talk).sees("One toss", says).press("L").sees("Adam at work").quit()
		if text == damaged {
			aside, _ := filepath.Glob(path + ".damaged-*")
			path = append(aside, path)[0]
		}
		if kept, err := os.ReadFile(path); string(kept) != text {
			t.Errorf("%q is kept as %q (%v)", text, kept, err)
		}
	}
}

func TestADamagedFileIsReportedByACommandThatFails(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.storeAs(talk, "{")
	u.refused([]string{"--deck", talk, "nowhere"}, "no slide", "set aside")
}

func TestAHomeThatCannotBeWritten(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("vitui", "a file in the folder's place, which stops root too")
	u.open(100, 30, "--deck", talk).sees("One toss", "not saved").press("L").sees("Adam at work").quit()
}
