// Package lectures holds the built-in lecture.
package lectures

import (
	"embed"

	"vitui/lectures/deck"
)

// Files is the lecture's Markdown, in the folder Folder.
//
//go:embed slides/*.md
var Files embed.FS

// Folder is where in Files the slides are.
const Folder = "slides"

// Deck reads the built-in lecture.
func Deck() (*deck.Deck, error) { return deck.Read(Files, Folder) }
