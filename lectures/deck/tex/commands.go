package tex

import (
	"fmt"
	"strings"

	"vitui/lectures/figure"
)

// command reads what follows a command's name, and adds its meaning to a row.
func (p *parser) command(row Row, name string) Row {
	if atom, ok := symbols()[name]; ok {
		if atom.Style = p.style; p.text {
			atom.Class = Ordinary
		}
		return appendSymbol(row, atom)
	}
	if mu, ok := spaces[name]; ok {
		return append(row, Space{Mu: mu})
	}
	if mark, ok := accents[name]; ok {
		return append(row, Accent{p.style, mark, p.argument()})
	}
	if change := modeChange(name); change != nil {
		return append(row, joinWords(p.argumentIn(change))...)
	}
	if node := p.structure(name); node != nil {
		return append(row, node)
	}
	switch name {
	case "textcolor":
		color := p.color()
		return append(row, p.argumentIn(func(m *mode) { m.style.Color = color })...)
	case "color":
		p.style.Color = p.color()
	case "textstyle":
		return p.textStyle(row)
	case "rm":
		p.upright = true
	case "bf":
		p.style.Bold = true
	case "limits", "nolimits":
		if len(row) > 0 {
			if atom, ok := row[len(row)-1].(Atom); ok {
				atom.Limits = name == "limits"
				row[len(row)-1] = atom
			}
		}
	case "tag":
		row = append(row, Space{Mu: 36}, p.word("("+p.name()+")"))
	case "label", "vphantom":
		p.argument()
	case "displaystyle", "scriptstyle", "nonumber", "notag", "hline", "strut", "mathstrut":
	default:
		p.report(unknownCommand(name))
		return p.asTyped(row, name)
	}
	return row
}

// textStyle reads the rest of a row. A leading = or + stays outside, to keep its spaces.
func (p *parser) textStyle(row Row) Row {
	defer p.leave(p.enter())
	body := p.row(p.stop)
	if len(body) > 0 && (body[0].class() == Relation || body[0].class() == Binary) {
		row, body = append(row, body[0]), body[1:]
	}
	return append(row, TextStyle{body})
}

// asTyped keeps an unknown command, with the braces of its arguments.
func (p *parser) asTyped(row Row, name string) Row {
	if !strings.HasPrefix(p.source[p.at:], "{") {
		return append(row, Atom{Style: p.style, Text: `\` + name, Class: Inner, Upright: true})
	}
	row = append(row, p.word(`\`+name))
	for strings.HasPrefix(p.source[p.at:], "{") {
		row = append(append(append(row, p.atom("{", Open)), p.argument()...), p.atom("}", Close))
	}
	return row
}

// appendSymbol makes one operator of \arg\max, so that its limit is centred under both.
func appendSymbol(row Row, atom Atom) Row {
	if len(row) > 0 && atom.Class == Function && atom.Limits {
		if last, _ := row[len(row)-1].(Atom); last.Text == "arg" {
			atom.Text, row = "arg "+atom.Text, row[:len(row)-1]
		}
	}
	return append(row, atom)
}

// modeChange is what a command does to its argument, if it only changes its look.
func modeChange(name string) func(*mode) {
	switch name {
	case "text", "textrm", "textit", "textsf", "texttt", "textnormal", "emph", "mbox":
		return func(m *mode) { m.text = true }
	case "textbf":
		return func(m *mode) { m.text, m.style.Bold = true, true }
	case "mathrm", "mathsf", "mathtt":
		return func(m *mode) { m.upright = true }
	case "mathit", "mathnormal", "mathclap", "smash":
		return func(m *mode) { m.upright = false }
	case "mathbf":
		return func(m *mode) { m.upright, m.style.Bold = true, true }
	case "boldsymbol", "bm", "pmb":
		return func(m *mode) { m.style.Bold = true }
	case "mathcal", "mathscr":
		return func(m *mode) { m.alphabet = script }
	case "mathbb", "mathbbm":
		return func(m *mode) { m.alphabet = blackboard }
	case "cancel", "bcancel", "xcancel", "sout":
		return func(m *mode) { m.style.Strike = true }
	case "phantom", "hphantom":
		return func(m *mode) { m.style.Hidden = true }
	}
	return nil
}

// joinWords makes one atom of the upright letters of \mathrm{KL}.
func joinWords(row Row) Row {
	var word strings.Builder
	var first Atom
	for i, node := range row {
		atom, _ := node.(Atom)
		if i == 0 {
			first = atom
		}
		if !atom.Upright || atom.Class != Ordinary || atom.Style != first.Style || atom.Text == "|" {
			return row
		}
		word.WriteString(atom.Text)
	}
	if len(row) < 2 {
		return row
	}
	first.Text = word.String()
	return Row{first}
}

// structure reads the node that a command builds, or returns nil if it builds none.
func (p *parser) structure(name string) Node {
	switch name {
	case "frac":
		return Fraction{p.style, p.argument(), p.argument(), Natural}
	case "tfrac", "nicefrac":
		return Fraction{p.style, p.argument(), p.argument(), Small}
	case "dfrac", "cfrac":
		return Fraction{p.style, p.argument(), p.argument(), Tall}
	case "binom", "tbinom", "dbinom":
		return Fenced{p.style, "(", ")", Row{Table{[][]Row{{p.argument()}, {p.argument()}}, Binomial, "c"}}}
	case "sqrt":
		var index Row
		if p.accept("[") {
			index = p.enclosed("]")
		}
		return Root{p.style, index, p.argument()}
	case "underbrace", "overbrace":
		return Brace{Style: p.style, Body: p.argument(), Over: name == "overbrace"}
	case "boxed", "fbox":
		return Boxed{p.style, p.argument()}
	case "overset", "stackrel":
		return Scripts{Sup: p.argument(), Base: sole(p.argument()), Stacked: true}
	case "underset":
		return Scripts{Sub: p.argument(), Base: sole(p.argument()), Stacked: true}
	case "xrightarrow":
		return Scripts{Sup: p.argument(), Base: p.atom("→", Relation), Stacked: true}
	case "substack":
		return p.argument()
	case "operatorname", "mathop":
		limits := p.accept("*") || name == "mathop"
		text := Text(p.argumentIn(func(m *mode) { m.upright = true }))
		return Atom{p.style, text, Function, true, limits}
	case "mathrel":
		return p.atom(Text(p.argument()), Relation)
	case "mathbin":
		return p.atom(Text(p.argument()), Binary)
	case "not":
		return p.atom(negate(Text(p.argument())), Relation)
	case "hspace":
		p.name()
		return Space{Mu: 18}
	case "left":
		return p.fenced()
	case "middle":
		return p.atom(p.delimiter().Text, Relation)
	case "begin":
		return p.environment()
	}
	if isBig(name) {
		return p.big(name)
	}
	return nil
}

func negate(relation string) string {
	if negated, ok := map[string]string{"=": "≠", "∈": "∉", "≈": "≉", "≡": "≢", "⇒": "⇏"}[relation]; ok {
		return negated
	}
	return relation + "\u0338"
}

// sole unwraps a row of one node, which so keeps its class.
func sole(row Row) Node {
	if len(row) == 1 {
		return row[0]
	}
	return row
}

func (p *parser) color() figure.Color {
	name := p.name()
	color, ok := figure.Role(strings.ToLower(name))
	if !ok {
		p.complain(fmt.Sprintf("unknown colour %.40q: use p, q, data, noise, loss, good, focus or muted", name))
		return p.style.Color
	}
	return color
}
