package figure

import "image/color"

// A Color is an entry of the palette. A role means the same on every slide.
type Color uint8

// The roles. Ink is the terminal's or the page's own foreground; the others are
// mid-tones that read on white and on black.
const (
	Ink   Color = iota
	Muted       // axes, hints, what is past
	P           // teal: the target, the truth, the posterior
	Q           // purple: the approximation
	Data        // blue: data and evidence
	Noise       // orange: noise and random draws
	Loss        // red: loss, KL, what is wrong
	Good        // green: the ELBO, what is right
	Focus       // gold: what just changed or is chosen
	roles
)

var roleNames = [roles]string{"ink", "muted", "p", "q", "data", "noise", "loss", "good", "focus"}

var roleTones = [roles]color.RGBA{
	{0x20, 0x20, 0x20, 0xff}, {0x84, 0x88, 0x90, 0xff}, {0x10, 0x9c, 0x94, 0xff},
	{0x9d, 0x68, 0xe6, 0xff}, {0x3b, 0x86, 0xe8, 0xff}, {0xd9, 0x73, 0x1a, 0xff},
	{0xe2, 0x4a, 0x52, 0xff}, {0x3a, 0x9e, 0x48, 0xff}, {0xb5, 0x88, 0x00, 0xff},
}

// Role finds a role by the name that a deck uses for it.
func Role(name string) (Color, bool) {
	for role, known := range roleNames {
		if name == known {
			return Color(role), true
		}
	}
	return Ink, false
}

// Faint is a role's quieter tone, for trails and backdrops.
func (c Color) Faint() Color {
	if c < roles {
		return max(c, Muted) + roles
	}
	return c
}

// RGB is the colour's tone. That of Ink is for paper.
func (c Color) RGB() color.RGBA {
	if c < roles {
		return roleTones[c]
	}
	tone, grey := roleTones[c%roles], roleTones[Muted]
	mix := func(a, b uint8) uint8 { return uint8((int(a) + int(b)) / 2) }
	return color.RGBA{mix(tone.R, grey.R), mix(tone.G, grey.G), mix(tone.B, grey.B), 0xff}
}
