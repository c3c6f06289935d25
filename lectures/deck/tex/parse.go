package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Parse reads a formula, without its dollars. Whatever it cannot read stays in the
// tree as it was typed, and is among the errors, each of which is an Error.
func Parse(source string) (Node, []error) {
	p := parser{source: source}
	table := p.table(Aligned, "rl", "")
	switch {
	case p.tooDeep:
		return Row{Atom{Text: "(" + ErrTooDeep.Error() + ")", Upright: true}}, []error{Error{0, ErrTooDeep}}
	case len(table.Cells) == 1 && len(table.Cells[0]) == 1:
		return table.Cells[0][0], p.errors
	}
	return Row{table}, p.errors
}

type parser struct {
	source string
	at     int
	mode
	stop    func(token string) bool // of the row being read
	depth   int
	tooDeep bool
	errors  []error
}

// A mode lasts to the end of its group.
type mode struct {
	style    Style
	alphabet alphabet
	upright  bool
	text     bool
}

// peek returns the next command with its backslash, or else the next character.
func (p *parser) peek() string {
	for !p.text && p.at < len(p.source) && isBlank(p.source[p.at]) {
		p.at++
	}
	rest := p.source[p.at:]
	if len(rest) < 2 || rest[0] != '\\' {
		_, size := utf8.DecodeRuneInString(rest)
		return rest[:size]
	}
	end := 1
	for end < len(rest) && isLetter(rest[end]) {
		end++
	}
	_, size := utf8.DecodeRuneInString(rest[1:])
	return rest[:max(end, 1+size)]
}

func (p *parser) next() string {
	token := p.peek()
	p.at += len(token)
	return token
}

func (p *parser) accept(token string) bool {
	found := p.peek() == token
	if found {
		p.at += len(token)
	}
	return found
}

func isBlank(c byte) bool  { return c == ' ' || c == '\n' || c == '\t' || c == '\r' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

// endsRow reports whether a token belongs to something around the row.
func endsRow(token string) bool {
	switch token {
	case "", "}", "&", `\\`, `\end`, `\right`:
		return true
	}
	return false
}

// enter goes one level deeper. Too deep, it skips the rest of the source.
func (p *parser) enter() (outer mode) {
	if p.depth++; p.depth > deepest {
		p.tooDeep, p.at = true, len(p.source)
	}
	return p.mode
}

func (p *parser) leave(outer mode) { p.depth, p.mode = p.depth-1, outer }

// row reads up to the end of a row, or to a token that stop accepts.
func (p *parser) row(stop func(token string) bool) Row {
	row, outer := Row{}, p.stop
	p.stop = stop
	for token := p.peek(); !endsRow(token) && (stop == nil || !stop(token)); token = p.peek() {
		row = p.element(row)
	}
	p.stop = outer
	return row
}

// enclosed reads up to and including closer.
func (p *parser) enclosed(closer string) Row {
	defer p.leave(p.enter())
	row := Row{}
	for {
		if part := p.row(func(token string) bool { return token == closer }); len(row) == 0 {
			row = part
		} else {
			row = append(row, part...)
		}
		switch token := p.next(); token {
		case closer:
			return row
		case "":
			p.complain("maths lacks a closing " + closer)
			return row
		case `\\`: // a label of two lines is set on one
			row = append(row, Space{Mu: 6, Word: true})
		default:
			row = p.stray(row, token)
		}
	}
}

func (p *parser) stray(row Row, token string) Row {
	p.complain("maths has a stray " + token)
	return append(row, p.word(token))
}

// argument reads a group, or the one symbol that stands for it.
func (p *parser) argument() Row {
	for p.peek() == "\u00a0" { // a live number's padding is no argument
		p.next()
	}
	if p.accept("{") {
		return p.enclosed("}")
	}
	defer p.leave(p.enter())
	switch token := p.peek(); {
	case endsRow(token):
		p.complain("maths lacks an argument")
		return Row{}
	case isDigit(token[0]):
		return Row{p.atom(p.next(), Ordinary)}
	}
	return p.element(nil)
}

// argumentIn reads an argument in a mode of its own.
func (p *parser) argumentIn(change func(*mode)) Row {
	outer := p.mode
	p.peek() // blanks before it are no text
	change(&p.mode)
	row := p.argument()
	p.mode = outer
	return row
}

// name reads an argument that is no maths, such as a colour.
func (p *parser) name() string {
	if !p.accept("{") {
		p.complain("maths lacks a name in { }")
		return ""
	}
	name, _, closed := strings.Cut(p.source[p.at:], "}")
	if p.at += len(name); closed {
		p.at++
	}
	return strings.TrimSpace(name)
}

// element reads one thing onto the end of a row.
func (p *parser) element(row Row) Row {
	start := p.at
	switch token := p.next(); {
	case token == "":
		return row
	case token[0] == '\\':
		return p.command(row, token[1:])
	case token == "{" && p.text:
		return append(row, p.enclosed("}")...)
	case token == "{":
		return append(row, p.enclosed("}"))
	case token == "\u00a0":
		return append(row, Space{Pad: true})
	case token == "~":
		return append(row, Space{Mu: 6})
	case p.text:
		return p.prose(row, token, start)
	case token == "^" || token == "_":
		return p.script(row, token == "^")
	default:
		return append(row, p.character(token))
	}
}

// prose reads a word of \text, the blanks after one, or maths within it.
func (p *parser) prose(row Row, token string, start int) Row {
	switch {
	case token == "$":
		p.text = false
		row = append(row, p.enclosed("$")...)
		p.text = true
		return row
	case isBlank(token[0]):
		for p.at < len(p.source) && isBlank(p.source[p.at]) {
			p.at++
		}
		return append(row, Space{Mu: 6, Word: true})
	}
	p.skip(func(r rune) bool { return !strings.ContainsRune(" \t\r\n\\{}$~\u00a0", r) })
	return append(row, p.word(p.source[start:p.at]))
}

func (p *parser) skip(while func(rune) bool) {
	p.at = len(p.source) - len(strings.TrimLeftFunc(p.source[p.at:], while))
}

var typed = map[string]string{"-": "−", "'": "′", "∥": "‖", "∣": "|"}

// character reads the symbol or number that begins with the token just read.
func (p *parser) character(token string) Atom {
	start := p.at - len(token)
	first, _ := utf8.DecodeRuneInString(token)
	if isDigit(token[0]) {
		p.at = start + numberLength(p.source[start:])
	} else if token == ":" && p.accept("=") {
		return p.atom(":=", Relation)
	}
	p.skip(clings)
	text := p.source[start:p.at]
	if proper, ok := typed[text]; ok {
		text = proper
		first, _ = utf8.DecodeRuneInString(text)
	}
	return p.atom(p.alphabet.spell(text), classes()[first])
}

// clings reports whether a rune is a mark or a script typed as Unicode.
func clings(r rune) bool {
	return r >= '²' && (unicode.IsMark(r) || strings.ContainsRune(raised+lowered, r))
}

// numberLength measures a number as figure.Number writes it: 2,170.5 or 2.7×10²².
func numberLength(text string) int {
	digits := func(from int) int { return len(text[from:]) - len(strings.TrimLeft(text[from:], "0123456789")) }
	end := digits(0)
	for grouped := end <= 3 && text[0] != '0'; grouped && strings.HasPrefix(text[end:], ",") && digits(end+1) == 3; {
		end += 4
	}
	if strings.HasPrefix(text[end:], ".") && digits(end+1) > 0 {
		end += 1 + digits(end+1)
	}
	if power, ok := strings.CutPrefix(text[end:], "×10"); ok {
		if r, _ := utf8.DecodeRuneInString(power); clings(r) {
			end += len("×10")
		}
	}
	return end
}

func (p *parser) atom(text string, class Class) Atom {
	atom := symbol(text, class)
	atom.Style, atom.Upright = p.style, p.upright
	return atom
}

func (p *parser) word(text string) Atom { return Atom{Style: p.style, Text: text, Upright: true} }

// script reads a script onto the last node of a row.
func (p *parser) script(row Row, up bool) Row {
	script := p.argument()
	if len(row) == 0 {
		row = append(row, Row{})
	}
	last := &row[len(row)-1]
	scripts := Scripts{Base: *last}
	switch base := (*last).(type) {
	case Brace:
		if base.Over == up && base.Label == nil {
			base.Label = script
			*last = base
			return row
		}
	case Atom:
		scripts.Stacked = base.Limits
	case Space:
		row = append(row, nil)
		last, scripts.Base = &row[len(row)-1], Row{}
	case Scripts:
		if scripts = base; up && base.Sup != nil || !up && base.Sub != nil {
			p.complain("maths has two scripts in one place: group them with { }")
			row = append(row, nil)
			last, scripts = &row[len(row)-1], Scripts{Base: Row{}}
		}
	}
	if len(script) > 0 && up {
		scripts.Sup = script
	} else if len(script) > 0 {
		scripts.Sub = script
	}
	*last = scripts
	return row
}
