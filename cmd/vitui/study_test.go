//go:build unix

package main

import (
	"os"
	"strings"
	"testing"
)

func readTalk(tb testing.TB) string {
	tb.Helper()
	text, err := os.ReadFile(talk)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

func TestMissedQuestionsComeBack(t *testing.T) {
	t.Parallel()
	term := newUser(t).open(100, 30, "study", "--deck", talk)
	term.sees("How many bits", "4 to go").press("3").sees("two ✗", "one ✓", "1 missed")
	term.press(right).sees("And a bent coin?", "Each has its own chance").press("y").sees("Think it through")
	term.press(right).sees("Fewer, on average").press("y").sees("Where will the mean end?")
	term.press(up).sees("starts at 4.25").press(right, "y").sees("What is information?")
	term.press(right, "y").sees("How many bits", "1 to go").press("2", right).sees("All done", "4/4 known")
	if strings.Contains(term.sent(), "Morse") {
		t.Error("a question for the class alone was asked")
	}
}

func TestProgressSurvivesEditsToTheDeck(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	path := u.write("talk.md", readTalk(t))
	u.open(100, 30, "study", "--deck", path).sees("How many bits").press("2", right, right, "y", right, "u").sees("What is information?").quit()

	u.write("talk.md", strings.NewReplacer(
		"## toss:", "## new: A new slide\nHello.\n\n## toss:", "## fit:", "## renamed:", "a bent coin?", "a bent penny?",
	).Replace(readTalk(t)))
	term := u.open(100, 30, "study", "--deck", path).sees("Where will the mean end?", "2 to go")
	term.press("c").sees("1 missed · 2/4 known", "2/2 known").press(escape).quit()
	u.open(100, 30, "study", "2.2", "--deck", path).sees("What is information?", "1 to go").quit()
	u.refused([]string{"study", "2.1", "--deck", path}, "no questions")
}
