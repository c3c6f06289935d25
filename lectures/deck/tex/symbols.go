package tex

import (
	"strings"
	"sync"
	"unicode/utf8"
)

// symbolNames pairs each command with what it draws.
var symbolNames = [...]string{
	Ordinary: `alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ vartheta ϑ
		iota ι kappa κ lambda λ mu μ nu ν xi ξ omicron ο pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ
		upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ
		Upsilon Υ Phi Φ Psi Ψ Omega Ω infty ∞ partial ∂ nabla ∇ ell ℓ hbar ℏ top ⊤ intercal ⊤ bot ⊥
		prime ′ forall ∀ exists ∃ neg ¬ lnot ¬ emptyset ∅ varnothing ∅ angle ∠ triangle △ square □ Box □
		blacksquare ■ checkmark ✓ dagger † degree ° vdots ⋮ ddots ⋱ backslash \ aleph ℵ Re ℜ Im ℑ
		vert | Vert ‖ | ‖ % % $ $ & & # # _ _`,
	Binary: `pm ± mp ∓ times × div ÷ cdot · ast ∗ star ⋆ circ ∘ bullet • odot ⊙ oplus ⊕ otimes ⊗
		cap ∩ cup ∪ setminus ∖ wedge ∧ land ∧ vee ∨ lor ∨ bmod mod mod mod`,
	Relation: `le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > ll ≪ gg ≫ approx ≈ sim ∼
		simeq ≃ cong ≅ equiv ≡ propto ∝ lesssim ≲ gtrsim ≳ triangleq ≜ coloneqq ≔ doteq ≐ prec ≺ succ ≻
		preceq ⪯ succeq ⪰ in ∈ notin ∉ ni ∋ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ perp ⊥ mid | parallel ‖
		to → rightarrow → longrightarrow → gets ← leftarrow ← longleftarrow ← leftrightarrow ↔
		longleftrightarrow ↔ mapsto ↦ longmapsto ↦ Rightarrow ⇒ Longrightarrow ⇒ implies ⇒ Leftarrow ⇐
		Longleftarrow ⇐ impliedby ⇐ Leftrightarrow ⇔ Longleftrightarrow ⇔ iff ⇔ uparrow ↑ downarrow ↓
		nearrow ↗ searrow ↘ leadsto ⇝ rightsquigarrow ⇝ therefore ∴ because ∵`,
	Large:       `sum ∑ prod ∏ int ∫ iint ∬ iiint ∭ oint ∮ bigcup ⋃ bigcap ⋂`,
	Open:        `{ { lbrace { lbrack [ langle ⟨ lfloor ⌊ lceil ⌈ lvert | lVert ‖`,
	Close:       `} } rbrace } rbrack ] rangle ⟩ rfloor ⌋ rceil ⌉ rvert | rVert ‖`,
	Punctuation: `colon :`,
	Inner:       `ldots … dots … dotsc … cdots ⋯ dotsb ⋯`,
}

const (
	functionNames = `log ln lg exp sin cos tan cot sec csc sinh cosh tanh arcsin arccos arctan det dim arg deg gcd ker Pr`
	limitNames    = `min max sup inf lim limsup liminf argmin argmax`
	integrals     = "∫∬∭∮"
)

// symbols are the atoms that commands stand for.
var symbols = sync.OnceValue(func() map[string]Atom {
	atoms := make(map[string]Atom, 256)
	for class, list := range symbolNames {
		for pair := strings.Fields(list); len(pair) > 0; pair = pair[2:] {
			atoms[pair[0]] = symbol(pair[1], Class(class))
		}
	}
	for name := range strings.FieldsSeq(functionNames) {
		atoms[name] = Atom{Text: name, Class: Function, Upright: true}
	}
	for name := range strings.FieldsSeq(limitNames) {
		atoms[name] = Atom{Text: name, Class: Function, Upright: true, Limits: true}
	}
	return atoms
})

func symbol(text string, class Class) Atom {
	return Atom{Text: text, Class: class, Limits: class == Large && !strings.Contains(integrals, text)}
}

// IsIntegral reports whether a node is a single integral sign.
func IsIntegral(node Node) bool {
	atom, _ := node.(Atom)
	return atom.Text == "∫"
}

// classes are those of the symbols when they are typed directly.
var classes = sync.OnceValue(func() map[rune]Class {
	byRune := map[rune]Class{'+': Binary, '−': Binary, '⋅': Binary, '=': Relation, '∣': Relation,
		'(': Open, ')': Close, ',': Punctuation, ';': Punctuation}
	for class, list := range symbolNames {
		for pair := strings.Fields(list); len(pair) > 0; pair = pair[2:] {
			if r, size := utf8.DecodeRuneInString(pair[1]); size == len(pair[1]) && !strings.ContainsRune("|‖…", r) {
				byRune[r] = Class(class)
			}
		}
	}
	byRune[':'] = Relation
	return byRune
})

var spaces = map[string]int{
	",": 3, "thinspace": 3, ":": 4, ">": 4, "medspace": 4, ";": 5, "thickspace": 5, " ": 6, "\n": 6,
	"enspace": 9, "quad": 18, "qquad": 36, "!": -3,
}

var accents = map[string]rune{
	"hat": '\u0302', "widehat": '\u0302', "tilde": '\u0303', "widetilde": '\u0303', "bar": '\u0304',
	"dot": '\u0307', "ddot": '\u0308', "check": '\u030c', "vec": '\u20d7',
	"overline": Overline, "underline": Underline,
}

// An alphabet is Unicode's capitals for \mathcal or \mathbb.
type alphabet string

const (
	script     alphabet = "𝒜ℬ𝒞𝒟ℰℱ𝒢ℋℐ𝒥𝒦ℒℳ𝒩𝒪𝒫𝒬ℛ𝒮𝒯𝒰𝒱𝒲𝒳𝒴𝒵"
	blackboard alphabet = "𝔸𝔹ℂ𝔻𝔼𝔽𝔾ℍ𝕀𝕁𝕂𝕃𝕄ℕ𝕆ℙℚℝ𝕊𝕋𝕌𝕍𝕎𝕏𝕐ℤ"
)

func (a alphabet) spell(text string) string {
	switch {
	case a == blackboard && text == "1":
		return "𝟙"
	case a == "" || len(text) != 1 || text[0] < 'A' || text[0] > 'Z':
		return text
	}
	return string([]rune(a)[text[0]-'A'])
}
