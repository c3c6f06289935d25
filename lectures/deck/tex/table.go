package tex

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

var environments = map[string]struct {
	kind                 TableKind
	columns, open, close string
}{
	"aligned": {Aligned, "rl", "", ""}, "align": {Aligned, "rl", "", ""}, "split": {Aligned, "rl", "", ""},
	"gathered": {Aligned, "c", "", ""}, "gather": {Aligned, "c", "", ""}, "equation": {Aligned, "l", "", ""},
	"cases": {Cases, "l", "{", ""}, "array": {Matrix, "c", "", ""},
	"matrix": {Matrix, "c", "", ""}, "smallmatrix": {Matrix, "c", "", ""},
	"pmatrix": {Matrix, "c", "(", ")"}, "bmatrix": {Matrix, "c", "[", "]"}, "Bmatrix": {Matrix, "c", "{", "}"},
	"vmatrix": {Matrix, "c", "|", "|"}, "Vmatrix": {Matrix, "c", "‖", "‖"},
}

// environment reads from after \begin to the end of its \end.
func (p *parser) environment() Node {
	defer p.leave(p.enter())
	name := p.name()
	shape, known := environments[strings.TrimSuffix(name, "*")]
	if !known {
		p.complain(fmt.Sprintf("unknown environment %.40q: use aligned, cases, array, matrix, pmatrix or bmatrix", name))
		shape = environments["aligned"]
	}
	if name == "array" {
		if columns := strings.NewReplacer("|", "", " ", "").Replace(p.name()); columns != "" {
			shape.columns = columns
		}
	}
	table := p.table(shape.kind, shape.columns, `\end`)
	if !p.accept(`\end`) || p.name() != name {
		p.complain(fmt.Sprintf(`maths lacks \end{%.40s}`, name))
	}
	if shape.open == "" {
		return table
	}
	return Fenced{p.style, shape.open, shape.close, Row{table}}
}

// rowSkip is the extra height in \\[4pt], which rows of cells cannot give.
var rowSkip = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\[-?[\d.]{1,8} ?[a-z]{2}\]`) })

// table reads cells up to a token, or to the end of the source.
func (p *parser) table(kind TableKind, columns, end string) Table {
	table, outer := Table{Kind: kind, Columns: columns}, p.mode
	var cells []Row
	for cell := p.row(nil); ; {
		switch token := p.peek(); token {
		case "", end:
			if len(cells) > 0 || len(cell) > 0 {
				table.Cells = append(table.Cells, append(cells, cell))
			}
			return table
		case "&", `\\`:
			p.next()
			cells, cell, p.mode = append(cells, cell), nil, outer
			if token == `\\` {
				table.Cells, cells = append(table.Cells, cells), nil
				if strings.HasPrefix(p.source[p.at:], "[") {
					p.at += len(rowSkip().FindString(p.source[p.at:]))
				}
			} else if kind == Aligned && len(cells)%2 == 1 {
				cell = Row{Row{}} // as in amsmath, so that a leading = or + has its spaces
			}
		default:
			cell = p.stray(cell, p.next())
		}
		cell = append(cell, p.row(nil)...)
	}
}

// Line returns the cells of row y of an aligned table as the one formula that they are.
func (t Table) Line(y int) Row {
	var line Row
	for x, cell := range t.Cells[y] {
		if x > 0 && x%2 == 0 {
			line = append(line, Space{Mu: 18})
		}
		if x%2 == 1 && len(cell) > 0 && len(line) > 0 {
			cell = cell[1:]
		}
		line = append(line, cell...)
	}
	return line
}
