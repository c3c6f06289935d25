package tex

import (
	"slices"
	"strings"
)

// delimiter reads the bracket after \left, \right or \big.
func (p *parser) delimiter() Atom {
	token := p.peek()
	if atom, ok := symbols()[strings.TrimPrefix(token, `\`)]; ok && token[0] == '\\' {
		p.next()
		return p.atom(atom.Text, atom.Class)
	}
	switch {
	case endsRow(token) || token[0] == '\\':
		p.complain("maths lacks a bracket")
		return Atom{}
	case p.accept("."):
		return Atom{}
	}
	return p.atom(p.next(), classes()[[]rune(token)[0]])
}

func (p *parser) fenced() Node {
	defer p.leave(p.enter())
	fenced := Fenced{Style: p.style, Open: p.delimiter().Text, Body: p.row(nil)}
	if p.accept(`\right`) {
		fenced.Close = p.delimiter().Text
	} else {
		p.complain(`maths has a \left without its \right`)
	}
	return fenced
}

func isBig(name string) bool {
	return slices.Contains([]string{"big", "Big", "bigg", "Bigg"}, strings.TrimRight(name, "lrm"))
}

// big reads \big( … \big) as \left( … \right), since cells come in one size. A
// bracket without a partner is an ordinary one.
func (p *parser) big(name string) Node {
	bracket := p.delimiter()
	if bracket.Class != Open && !strings.HasSuffix(name, "l") {
		return bracket
	}
	defer p.leave(p.enter())
	fenced := Fenced{Style: p.style, Open: bracket.Text}
	fenced.Body = p.row(func(token string) bool {
		if token[0] != '\\' || !isBig(token[1:]) {
			return false
		}
		start := p.at
		p.next()
		closes := p.delimiter().Class == Close || strings.HasSuffix(token, "r")
		p.at = start
		return closes
	})
	if endsRow(p.peek()) {
		return append(Row{bracket}, fenced.Body...)
	}
	p.next()
	fenced.Close = p.delimiter().Text
	return fenced
}
