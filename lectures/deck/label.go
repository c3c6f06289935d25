package deck

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// A label is the bold words that start a question, its choices, its answer or a note.
type label struct {
	kind      labelKind
	note      NoteKind
	opensLine bool
	build     int // of a question, counted from 1
}

type labelKind uint8

const (
	askLabel labelKind = iota
	choicesLabel
	expectedLabel
	answerLabel // another word for Expected, or a slip of it: a label only straight after a question
	noteLabel
)

// readLabel reads **Label:** or **Label**: from the start of text. Its length is 0 if there is none.
func readLabel(text string) (found label, length int) {
	const longest = 48
	if !strings.HasPrefix(text, "**") && !strings.HasPrefix(text, "__") {
		return label{}, 0
	}
	words, _, closed := strings.Cut(text[2:min(len(text), longest)], text[:2])
	if !closed {
		return label{}, 0
	}
	length = len(words) + 4
	if after := text[length:]; strings.HasPrefix(after, ":") {
		length += len(":")
	} else if strings.HasPrefix(after, "：") {
		length += len("：")
	} else if !strings.ContainsAny(words, ":：") {
		return label{}, 0
	}
	found, known := labelNamed(squeeze(words))
	if !known {
		return label{}, 0
	}
	return found, length
}

func labelNamed(name string) (label, bool) {
	switch name {
	case "choices":
		return label{kind: choicesLabel}, true
	case "expected":
		return label{kind: expectedLabel}, true
	case "pointhere":
		return label{kind: noteLabel, note: Pointer}, true
	case "notebookdemonstration":
		return label{kind: noteLabel, note: Demonstration}, true
	case "transition":
		return label{kind: noteLabel, note: Transition}, true
	case "sourceevidence":
		return label{kind: noteLabel, note: Source}, true
	}
	if number, ok := strings.CutPrefix(name, "build"); ok {
		number, asks := strings.CutSuffix(number, "ask")
		build, _ := strconv.Atoi(number) // the largest int if it overflows
		return label{kind: askLabel, build: build}, asks && isDigits(number)
	}
	return label{kind: answerLabel}, name == "answer" || name == "expectedanswer" || levenshtein.ComputeDistance(name, "expected") <= 2
}

// squeeze keeps letters and digits, in lower case, so that names compare however they were typed.
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if isWordRune(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// readChoices reads "a / b ✓ / c", or a list with one choice an item.
func readChoices(text Text) []Choice {
	source, separator := "\n"+text.Source, "\n- "
	if !strings.HasPrefix(source, separator) {
		source, separator = strings.ReplaceAll(source, "\n", " "), " / "
	}
	var choices []Choice
	for _, marked := range split(source, separator) {
		if words := strings.Trim(marked, "✓✔\ufe0f "); words != "" {
			choices = append(choices, Choice{Text{words, text.Place}, words != strings.Trim(marked, "\ufe0f")})
		}
	}
	return choices
}
