package catalog

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"vitui/lectures/dataset"
	"vitui/lectures/demo"
	"vitui/lectures/figure"
	"vitui/model"
)

type (
	decodeKnobs struct {
		code       model.Code
		names      outcomeNames
		days, seed int
	}
	decodeState struct {
		model.Decoding
		sent   []int
		stream string
	}
	decodeTrace = demo.Trace[decodeKnobs, decodeState]
)

var prefixDecode = demo.Define(demo.Spec[decodeKnobs, decodeState]{
	About: demo.About{
		Name: "prefix-decode", Summary: "Days become a stream of bits, which is read back one bit at a time",
		Source: []string{"code.go"},
		Show:   []string{"receiver", "code"}, Unit: "bit",
		Presets: []demo.Preset{
			{Name: "prefix", Settings: "codes=0,10,11"},
			{Name: "ambiguous", Settings: "codes=0,01,1"},
			{Name: "uniform", Settings: "codes=00,01,10"},
		},
	},
	Knobs: func(k *decodeKnobs, _ *dataset.Table) []demo.Knob {
		return []demo.Knob{
			demo.Words{To: (*[]string)(&k.code), List: demo.List{Name: "codes", Least: 2, Most: mostOutcomes}, Default: []string{"0", "10", "11"}, Bits: true},
			demo.Count{To: &k.days, Name: "days", Default: 5, Min: 1, Max: 50, Step: 1, Track: [2]int{1, 8}},
			demo.Seed(&k.seed, 565),
			k.names.knob(weatherNames...),
		}
	},
	Steps: func(k decodeKnobs) int { return len(k.code.Encode(k.message())) },
	Run: func(k decodeKnobs, job *demo.Job[decodeState]) {
		sent := k.message()
		stream := k.code.Encode(sent)
		demo.Follow(job, k.code.Decode(stream), func(d model.Decoding) decodeState { return decodeState{d, sent, stream} })
	},
	Results: []demo.Result[decodeKnobs, decodeState]{
		demo.WordList("sent", "the days", func(k decodeKnobs, s decodeState) []string { return k.named(s.sent) }),
		demo.Word("stream", "their codewords, joined", func(_ decodeKnobs, s decodeState) string { return s.stream }),
		demo.Scalar("bits", "the stream's length", 0, func(_ decodeKnobs, s decodeState) float64 { return float64(len(s.stream)) }),
		demo.Scalar("bits_a_day", "its length for each day", 1, func(k decodeKnobs, s decodeState) float64 { return float64(len(s.stream)) / float64(k.days) }),
		demo.Scalar("readings", "the ways to read it", 0, func(_ decodeKnobs, s decodeState) float64 { return s.Ways }),
		demo.WordList("decoded", "the first of them", func(k decodeKnobs, s decodeState) []string { return k.named(s.Messages[0]) }),
		demo.Word("prefix_free", "whether no codeword begins another", func(k decodeKnobs, _ decodeState) string { return strconv.FormatBool(k.code.PrefixFree()) }),
	},
	Views: []demo.View[decodeKnobs, decodeState]{
		{Name: "receiver", Draw: decodeReceiver},
		{Name: "sender", Draw: decodeSender},
		{Name: "code", Draw: decodeBook},
	},
})

// message draws days with the chances ½, ¼, ⅛ …, the last two alike: our weather, for a code of any size.
func (k decodeKnobs) message() []int {
	p := make([]float64, len(k.code))
	for x := range p {
		p[x] = math.Ldexp(1, -min(x+1, len(p)-1))
	}
	return firstDraws(p, k.days, k.seed)
}

func (k decodeKnobs) named(message []int) []string {
	names := make([]string, len(message))
	for i, x := range message {
		names[i] = k.names.of(x)
	}
	return names
}

func decodeBook(t decodeTrace) figure.Figure {
	table := figure.Table{Title: "The code", Header: []figure.Span{{Text: "day"}, {Text: "codeword"}}}
	for x, word := range t.Knobs.code {
		table.Rows = append(table.Rows, []figure.Span{{Text: t.Knobs.names.of(x), Color: figure.Data}, {Text: word, Color: figure.Focus}})
	}
	return table
}

// decodeSender writes each day's codeword, a bit a step.
func decodeSender(t decodeTrace) figure.Figure {
	table := figure.Table{Title: "The sender", Header: []figure.Span{{Text: "day"}, {Text: "sends"}, {Text: "bits so far"}}}
	from := 0
	for _, x := range t.Now.sent {
		row := []figure.Span{{Text: t.Knobs.names.of(x), Color: figure.Data}, {}, {}}
		to := from + len(t.Knobs.code[x])
		if reached := min(to, t.Step); from < reached {
			row[1], row[2] = figure.Span{Text: t.Now.stream[from:reached], Color: figure.Focus}, figure.Span{Text: strconv.Itoa(reached)}
		}
		table.Rows, from = append(table.Rows, row), to
	}
	return table
}

// decodeReceiver shows the stream with the bits that spell no codeword yet in gold, then each way to read it.
func decodeReceiver(t decodeTrace) figure.Figure {
	k, now := t.Knobs, t.Now
	text := figure.Text{Title: "The receiver", Paragraphs: [][]figure.Span{{
		{Text: "stream: ", Color: figure.Muted},
		{Text: now.stream[:now.Bits], Color: figure.Data, Bold: true},
		{Text: now.stream[now.Bits:t.Step], Color: figure.Focus, Bold: true},
		{Text: now.stream[t.Step:]},
	}}}
	for i, message := range now.Messages {
		lead := figure.Span{Text: "cut as: ", Color: figure.Muted}
		if i > 0 {
			lead = figure.Span{Text: "or as: ", Color: figure.Loss}
		}
		words := spelled(message, false, func(x int) figure.Span { return figure.Span{Text: k.code[x], Color: figure.Data, Bold: true} })
		text.Paragraphs = append(text.Paragraphs, slices.Insert(words, 0, lead), []figure.Span{{Text: "→ " + strings.Join(k.named(message), " ")}})
	}
	if now.Ways > 1 {
		text.Paragraphs = append(text.Paragraphs, []figure.Span{{Text: "ambiguous: " + figure.Number(now.Ways, 0) + " readings", Color: figure.Loss, Bold: true}})
	}
	return text
}
