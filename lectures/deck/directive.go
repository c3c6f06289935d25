package deck

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// obey carries out a comment that is a directive, and drops any other.
func (d *drafter) obey(t *token) {
	key, value, keyed := strings.Cut(t.text, ":")
	name, value := squeeze(key), strings.TrimSpace(value)
	if keyed {
		name += ":"
	}
	switch name {
	case "classonly":
		if d.question == nil {
			d.faults.addf(t.place, "<!-- class only --> follows no question")
		} else {
			d.question.ClassOnly = true
		}
		return
	case "pause":
		if d.reach(d.build+2, t.place) {
			d.closeBuild()
			d.build++
		}
	case "demo:":
		build := &d.Builds[d.build]
		build.Cues = append(build.Cues, readCue(value, t.place, d.faults))
	case "more:":
		for _, id := range strings.Fields(strings.ReplaceAll(value, ",", " ")) {
			d.More, d.links = append(d.More, id), append(d.links, link{id, t.place})
		}
	case "layout:":
		if layout := slices.Index([]string{"automatic", "beside", "stacked"}, strings.ToLower(value)); layout >= 0 {
			d.Layout = Layout(layout)
		} else if !d.talk {
			d.faults.addf(t.place, "the layout is beside or stacked, not %.40q", value)
		}
	case "credit:":
		d.Credit = strings.Join(strings.Fields(value), " ")
	case "anydata":
		d.AnyData = true
	case "contents":
		d.Map = true
	default:
		if meant := mistyped(name, key); meant != "" && !d.talk {
			d.faults.addf(t.place, "unknown directive %.40q: did you mean <!-- %s -->?", key, meant)
		}
		return
	}
	d.closeLabel()
}

// mistyped returns the directive that a comment is one slip away from, if any.
// The key is what the comment holds before a colon, and name is that squeezed.
func mistyped(name, key string) string {
	words := strings.Fields(strings.ToLower(key))
	for _, form := range []string{"pause", "contents", "class only", "any data", "demo: NAME", "more: ID", "layout: beside", "credit: WHOM"} {
		word, _, keyed := strings.Cut(form, ":")
		known := squeeze(word)
		if keyed {
			known += ":"
		}
		lacksColon := keyed && len(words) > 1 && words[0] == word && (len(words) == 2 || strings.Contains(key, "="))
		if lacksColon || name != "memo:" && oneSlip(name, known) {
			return form
		}
	}
	return ""
}

// oneSlip reports whether typed is known with a letter wrong or its letters jumbled.
func oneSlip(typed, known string) bool {
	if len(typed) > len(known)+1 || len(typed) < len(known)-1 {
		return false
	}
	sorted := func(word string) []byte { return slices.Sorted(slices.Values([]byte(word))) }
	return levenshtein.ComputeDistance(typed, known) <= 1 || slices.Equal(sorted(typed), sorted(known))
}

// readCue reads "NAME knob=value …".
func readCue(line string, place Place, faults *Faults) Cue {
	cue := Cue{Place: place}
	words := cueWords(line)
	if len(words) == 0 || strings.Contains(words[0], "=") {
		faults.addf(place, "name the demo first: <!-- demo: NAME knob=value -->")
		return cue
	}
	cue.Demo = strings.ToLower(words[0])
	for _, word := range words[1:] {
		key, value, _ := strings.Cut(word, "=")
		if value = strings.Trim(value, `"`); key == "" || value == "" {
			faults.addf(place, "%.40q is not knob=value", word)
			continue
		}
		switch strings.ToLower(key) {
		case "view":
			cue.Views = nameList(value)
		case "knobs":
			cue.Knobs = nameList(value)
		case "as":
			cue.As = value
		case "start":
			start := slices.Index([]string{"play", "hold", "end"}, strings.ToLower(value))
			if start < 0 {
				faults.addf(place, "start is play, hold or end, not %.40q", value)
			}
			cue.Start = Start(start + 1)
		default:
			cue.Settings = append(cue.Settings, Setting{key, value})
		}
	}
	return cue
}

// cueWords splits at spaces, but not in quotes, after a comma or around an equals sign.
func cueWords(line string) []string {
	quoted, last := false, ' '
	line = strings.ReplaceAll(line, " =", "=")
	joined := strings.Map(func(r rune) rune {
		quoted = quoted != (r == '"')
		switch {
		case quoted || !unicode.IsSpace(r):
			last = r
			return r
		case last == ',' || last == '=':
			return -1
		}
		return '\t'
	}, line)
	return strings.FieldsFunc(joined, func(r rune) bool { return r == '\t' })
}

func nameList(value string) []string {
	if strings.EqualFold(value, "none") {
		return []string{}
	}
	return split(value, ",")
}
