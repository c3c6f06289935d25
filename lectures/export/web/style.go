package web

import (
	_ "embed"
	"fmt"
	"strings"

	"vitui/lectures/figure"
)

//go:embed prose.css
var proseCSS string

// Stylesheet is the CSS that HTML and InlineHTML rely on. Each colour role is a class
// and a variable of its own name, such as .loss and --loss.
func Stylesheet() string {
	var css strings.Builder
	for role := figure.Ink; role.Name() != ""; role++ {
		tone := role.RGB()
		fmt.Fprintf(&css, ":root { --%[1]s: #%02[2]x%02x%02x } .%[1]s { color: var(--%[1]s) }\n", role.Name(), tone.R, tone.G, tone.B)
	}
	return css.String() + proseCSS
}
