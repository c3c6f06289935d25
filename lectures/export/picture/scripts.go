package picture

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"github.com/adrg/xdg"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/width"
)

// A LetteringError is text that a PNG or PDF would garble. An SVG leaves its text to the viewer.
type LetteringError struct{ Text string }

func (e LetteringError) Error() string {
	return fmt.Sprintf("a PNG or PDF cannot show the letters of %.40q: choose svg, or write it in other letters", e.Text)
}

// needsShaping holds for the scripts of the built-in fonts that join, or run from right to left.
func needsShaping(r rune) bool {
	return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Nko, unicode.Lao)
}

// isSquare holds for Chinese, Japanese and Korean characters, which are an em wide in any font.
// The built-in fonts lack them, and one that had them would double the program's size.
func isSquare(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}

// systemGlyph returns a character from the first of the machine's fonts that has it, or else the index 0.
func systemGlyph(r rune, buffer *sfnt.Buffer) (*sfnt.Font, sfnt.GlyphIndex) {
	for _, f := range squareFonts() {
		if index, err := f.GlyphIndex(buffer, r); err == nil && index != 0 {
			return f, index
		}
	}
	return nil, 0
}

// squareFonts are the machine's fonts for those scripts, the bold ones last. Their files stay open, to be read a glyph at a time.
var squareFonts = sync.OnceValue(func() (found []*sfnt.Font) {
	var bold []*sfnt.Font
	for _, folder := range xdg.FontDirs {
		_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error { // it skips what it cannot read
			if f := openSquareFont(path); f != nil && strings.Contains(strings.ToLower(filepath.Base(path)), "bold") {
				bold = append(bold, f)
			} else if f != nil {
				found = append(found, f)
			}
			return nil
		})
	}
	return append(found, bold...)
})

func openSquareFont(path string) *sfnt.Font {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	if collection, err := sfnt.ParseCollectionReaderAt(file); err == nil {
		// A font of last resort has a box for every character, even for private use.
		if f, err := collection.Font(0); err == nil && (has(f, '一') || has(f, '가')) && !has(f, '\U0010fffd') {
			return f
		}
	}
	file.Close()
	return nil
}

func has(f *sfnt.Font, r rune) bool {
	index, err := f.GlyphIndex(nil, r)
	return err == nil && index != 0
}
