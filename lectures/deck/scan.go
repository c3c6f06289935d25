package deck

import "strings"

// A token is a stretch of a file that has one job.
type token struct {
	kind  tokenKind
	level uint8 // of a heading
	label label
	text  string
	place Place
}

type tokenKind uint8

const (
	proseToken   tokenKind = iota // whole lines with their newlines, or a piece of one
	headingToken                  // text is the title
	ruleToken                     // ---
	commentToken                  // text is what it holds
	labelToken                    // text is the label as typed
	diagramToken                  // text is the lines between the fences
	endToken                      // of a file
)

// A scanner cuts files into tokens. It knows nothing of slides.
type scanner struct {
	tokens []token
	faults Faults
	title  string // from front matter

	source     string
	at         int   // the first byte not yet read
	place      Place // of that byte
	prose      int   // where the prose that is not yet a token starts
	prosePlace Place
	afterGap   bool // a paragraph could start here
}

// scan reads a source whose every line ends in a newline.
func (s *scanner) scan(name, source string) {
	s.source, s.at, s.place, s.afterGap = source, 0, Place{name, 1}, true
	s.skipFrontMatter()
	s.prose, s.prosePlace = s.at, s.place
	for s.at < len(source) && !s.faults.full() {
		s.scanLine()
	}
	s.emit(token{kind: endToken}, 0)
}

func (s *scanner) rest() string { return s.source[s.at:] }

func (s *scanner) advance(length int) {
	s.place.Line += strings.Count(s.rest()[:length], "\n")
	s.at += length
}

// emit ends the prose so far, and takes the next length bytes as t.
func (s *scanner) emit(t token, length int) {
	if s.at > s.prose {
		s.tokens = append(s.tokens, token{kind: proseToken, text: s.source[s.prose:s.at], place: s.prosePlace})
	}
	t.place = s.place
	s.tokens = append(s.tokens, t)
	s.advance(length)
	s.prose, s.prosePlace = s.at, s.place
}

func (s *scanner) skipFrontMatter() {
	rest, opened := strings.CutPrefix(s.source, "---\n")
	if !opened {
		return
	}
	matter, _, closed := strings.Cut(rest, "\n---\n")
	if key, _, keyed := strings.Cut(matter, ":"); !closed || !keyed || !isID(key) {
		return
	}
	for line := range strings.Lines(matter) {
		if key, title, _ := strings.Cut(line, ":"); strings.EqualFold(key, "title") && s.title == "" {
			s.title = strings.Trim(title, " \n\"'")
		}
	}
	s.advance(len("---\n") + len(matter) + len("\n---\n"))
}

func (s *scanner) scanLine() {
	line, below, _ := strings.Cut(s.rest(), "\n")
	afterGap := s.afterGap
	s.afterGap = true
	if line == "" {
		s.advance(1)
	} else if marker, info := fence(line); marker != "" {
		s.scanFence(marker, info, len(line)+1)
	} else if level, title := heading(line); level > 0 {
		s.emit(token{kind: headingToken, level: uint8(level), text: title}, len(line)+1)
	} else if isRun(line, '-') {
		s.emit(token{kind: ruleToken}, len(line)+1)
	} else if level, length := underline(line, below); level > 0 && afterGap {
		s.emit(token{kind: headingToken, level: uint8(level), text: line}, len(line)+1+length)
	} else {
		s.afterGap = false
		s.scanInline(line)
	}
}

// scanInline picks the comments and labels out of a line of prose.
func (s *scanner) scanInline(line string) {
	for first := true; ; first = false {
		at := strings.IndexAny(line, "`<*_")
		if at < 0 {
			s.advance(len(line) + 1)
			return
		}
		opensLine := first && strings.TrimSpace(line[:at]) == ""
		s.advance(at)
		line = line[at:]
		from := s.at
		if strings.HasPrefix(line, "<!--") {
			s.scanComment(line, opensLine)
		} else if label, length := readLabel(line); length > 0 {
			label.opensLine = opensLine
			s.emit(token{kind: labelToken, label: label, text: line[:length]}, length)
		} else {
			s.advance(spanLength(line))
		}
		if read := s.at - from; read <= len(line) {
			line = line[read:]
		} else {
			line, _, _ = strings.Cut(s.rest(), "\n")
		}
	}
}

func (s *scanner) scanComment(line string, opensLine bool) {
	const opener, closer = "<!--", "-->"
	text, _, _ := strings.Cut(s.rest()[len(opener):], opener)
	text, _, closed := strings.Cut(text, closer)
	if closed && (opensLine || len(text) < len(line) || !strings.Contains(text, "\n#")) {
		s.emit(token{kind: commentToken, text: strings.TrimSpace(text)}, len(opener)+len(text)+len(closer))
		return
	}
	if opensLine {
		s.faults.addf(s.place, "this comment is not closed: end it with -->")
	}
	s.advance(len(opener))
}

// scanFence leaves a listing as prose. Nothing inside it is a heading or a label.
func (s *scanner) scanFence(marker, info string, openerLength int) {
	length := openerLength
	for line := range strings.Lines(s.rest()[length:]) {
		other, otherInfo := fence(line)
		if other == marker && otherInfo != "" {
			break // the next listing opens: the answers in between would be shown as code
		}
		if strings.HasPrefix(other, marker) && otherInfo == "" {
			if strings.EqualFold(info, "diagram") {
				s.emit(token{kind: diagramToken, text: s.rest()[openerLength:length]}, length+len(line))
			} else {
				s.advance(length + len(line))
			}
			return
		}
		length += len(line)
	}
	s.faults.addf(s.place, "this code block is not closed: end it with %.20s", marker)
	s.advance(openerLength)
}

// fence returns the backticks or tildes of a code fence, which may open a list item, and what follows them.
func fence(line string) (marker, info string) {
	line = strings.TrimLeft(line, " -*+.0123456789")
	if !strings.HasPrefix(line, "```") && !strings.HasPrefix(line, "~~~") {
		return "", ""
	}
	info = strings.TrimLeft(line, line[:1])
	if strings.Contains(info, line[:1]) {
		return "", ""
	}
	return line[:len(line)-len(info)], strings.TrimSpace(info)
}

// heading reads "## Title", with or without closing hashes.
func heading(line string) (level int, title string) {
	hashes := strings.TrimLeft(line, " ")
	if !strings.HasPrefix(hashes, "#") || len(line)-len(hashes) > 3 {
		return 0, ""
	}
	rest := strings.TrimLeft(hashes, "#")
	level, title = len(hashes)-len(rest), strings.TrimSpace(rest)
	if level > 6 || title == rest {
		return 0, ""
	}
	if open := strings.TrimRight(title, "#"); strings.HasSuffix(open, " ") {
		title = strings.TrimSpace(open)
	}
	return level, strings.ReplaceAll(title, "\u00a0", " ")
}

// underline reads the row of = or - that makes line a heading. Dashes with
// nothing under them but the next heading only part two slides.
func underline(line, below string) (level, length int) {
	if !strings.HasPrefix(below, "===") && !strings.HasPrefix(below, "---") || strings.ContainsAny(line[:1], " -*+>|<$_!") {
		return 0, 0
	}
	row, after, _ := strings.Cut(below, "\n")
	after = strings.TrimLeft(after, "\n")
	switch {
	case isRun(row, '='):
		return 1, len(row) + 1
	case isRun(row, '-') && after != "" && after[0] != '#':
		return 2, len(row) + 1
	}
	return 0, 0
}

func isRun(line string, of rune) bool {
	return len(line) >= 3 && strings.TrimLeft(line, string(of)) == ""
}

// spanLength is the length of the code or maths that text starts with, or else of its first mark.
func spanLength(text string) int {
	switch text[0] {
	case '`':
		rest := strings.TrimLeft(text, "`")
		ticks := len(text) - len(rest)
		if end := strings.IndexByte(rest, '`'); end >= 0 && strings.HasPrefix(rest[end:], text[:ticks]) {
			return end + 2*ticks
		}
		return ticks
	case '$': // Pandoc's rule: no space just inside either dollar, and no digit after the second
		maths, after, closed := strings.Cut(text[1:], "$")
		if closed && maths == strings.TrimSpace(maths) && (after == "" || after[0] < '0' || after[0] > '9') {
			return len(maths) + 2
		}
	case '\\':
		return min(2, len(text))
	}
	return 1
}

// split cuts text at each separator that is outside code and maths, and trims the pieces.
func split(text, separator string) []string {
	var pieces []string
	for at := 0; at < len(text); {
		if strings.HasPrefix(text[at:], separator) {
			pieces = append(pieces, strings.TrimSpace(text[:at]))
			text, at = text[at+len(separator):], 0
		} else {
			at += spanLength(text[at:])
		}
	}
	return append(pieces, strings.TrimSpace(text))
}
