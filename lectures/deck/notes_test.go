package deck

import "testing"

func TestWithNotes(t *testing.T) {
	deck := mustRead(t, sample(t))
	merged, faults := deck.WithNotes(mustRead(t, `## huffman: Their title
Go slowly.
**Build 1, ask:** Theirs?
**Build 5, ask:** One more?
**Source / evidence:** Their book.
## hufman: A slip
## Pacing
| Episode | Minutes |
| Part 1 | 20 |`))
	equal(t, "faults", Faults(faults).Error(), `deck.md:6: there is no slide "hufman" for these notes: did you mean "huffman"?`)
	slide, ours := merged.Slides[1], deck.Slides[1]
	equal(t, "notes", slide.Notes, []Note{ours.Notes[1], {Pointer, 0, text("Go slowly.", 2)}, {Source, 0, text("Their book.", 5)}})
	equal(t, "their question has none of our choices", slide.Builds[0].Question, &Question{Ask: text("Theirs?", 3)})
	equal(t, "our other question", slide.Builds[2].Question, ours.Builds[2].Question)
	equal(t, "an added build", slide.Builds[4].Question.Ask.Source, "One more?")
	equal(t, "title and body", []Text{slide.Title, slide.Builds[0].Body}, []Text{ours.Title, ours.Builds[0].Body})
	equal(t, "minutes", []float64{merged.Parts[0].Minutes, slide.Section.Part.Minutes}, []float64{1, 20})
	equal(t, "the original", deck, mustRead(t, sample(t)))
}

func TestOurQuestionKeepsItsChoices(t *testing.T) {
	deck := mustRead(t, sample(t))
	merged, _ := deck.WithNotes(mustRead(t, "## huffman\n**Build 1, ask:** Which pair is joined first?\n**Expected:** Rain."))
	question := merged.Slides[1].Builds[0].Question
	equal(t, "choices", question.Choices, deck.Slides[1].Builds[0].Question.Choices)
	equal(t, "answer", question.Answer.Source, "Rain.")
}

func TestWithoutNotes(t *testing.T) {
	deck := mustRead(t, sample(t))
	found, _ := deck.WithoutNotes().Find("huffman")
	equal(t, "by id", found.Notes, nil)
	credited := mustRead(t, "## a: One\n<!-- credit: After  Huffman -->\nText.")
	equal(t, "its credit", credited.WithoutNotes().Slides[0].Credit, "After Huffman")
	equal(t, "through its part", found.Section.Part.Sections[0].Slides[0].Notes, found.Notes)
	equal(t, "the original", deck, mustRead(t, sample(t)))
}
