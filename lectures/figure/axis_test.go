package figure

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestTickLabels(t *testing.T) {
	for _, c := range []struct {
		axis Axis
		most int
		want string
	}{
		{Axis{Max: 1}, 5, "0 0.25 0.50 0.75 1.00"},
		{Axis{Max: 0.3}, 4, "0 0.1 0.2 0.3"},
		{Axis{Max: 10}, 5, "0 5 10"},
		{Axis{Min: -10, Max: 12}, 5, "−10 −5 0 5 10"},
		{Axis{Min: 70, Max: 71}, 5, "70.00 70.25 70.50 70.75 71.00"},
		{Axis{Max: 8000}, 3, "0 5,000"},
		{Axis{Max: 4e6}, 3, "0 2M 4M"},
		{Axis{Min: 1e6, Max: 1e6 + 2}, 3, "1,000,000 1,000,001 1,000,002"},
		{Axis{Max: 2e-6}, 3, "0 10⁻⁶ 2×10⁻⁶"},
		{Axis{Min: 1e-6, Max: 1, Log: true}, 4, "10⁻⁶ 10⁻⁴ 10⁻² 1"},
		{Axis{Min: 1, Max: 100, Log: true}, 7, "1 2 5 10 20 50 100"},
		{Axis{Min: 2, Max: 4, Log: true}, 3, "2 3 4"},
		{Axis{Max: 2, Ticks: []Tick{{1, "in"}, {3, "out"}}}, 5, "in"},
	} {
		var labels []string
		for _, tick := range c.axis.RoundTicks(c.most) {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != c.want {
			t.Errorf("%+v has ticks %s, want %s", c.axis, got, c.want)
		}
	}
}

func TestCovering(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	for _, c := range []struct {
		got      Axis
		min, max float64
	}{
		{Covering("", 0.13, 0.92), 0, 1},
		{Covering("", 0, 0.1+0.2), 0, 0.3},
		{Covering("", -7.2, nan, inf, -1.4), -8, -1},
		{Covering("", 70), 60, 80},
		{Covering("", 0), 0, 1},
		{Covering(""), 0, 1},
		{LogCovering("", 0, -1, 0.02, 30, inf), 0.01, 100},
		{LogCovering("", 10), 10, 100},
		{LogCovering("", 0), 1, 10},
	} {
		if c.got.Min != c.min || c.got.Max != c.max {
			t.Errorf("got %v to %v, want %v to %v", c.got.Min, c.got.Max, c.min, c.max)
		}
	}
}

func TestAxesOfAnyScale(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 5000 {
		low := random.NormFloat64() * math.Pow10(random.IntN(60)-30)
		high := low + math.Abs(low)*math.Pow(10, 14*random.Float64()-9)
		axis := Covering("", low, high)
		if i%2 == 0 && low > 0 {
			axis = LogCovering("", low, high)
		}
		scale := axis.Scale()
		if from, to := scale.Share(low), scale.Share(high); !(from > -1e-6 && to < 1+1e-6) {
			t.Fatalf("%+v leaves out some of %v to %v", axis, low, high)
		}
		if i%3 == 0 {
			axis.Min, axis.Max = low, high
		}
		ticks := axis.RoundTicks(2 + random.IntN(10))
		if len(ticks) < 2 || len(ticks) > 12 {
			t.Fatalf("%+v has ticks %v", axis, ticks)
		}
		for n, tick := range ticks {
			if share := axis.Scale().Share(tick.At); math.Abs(share-0.5) > 0.501 {
				t.Fatalf("%+v has the tick %v", axis, tick)
			}
			if n > 0 && (tick.At <= ticks[n-1].At || tick.Label == ticks[n-1].Label) {
				t.Fatalf("%+v has ticks %v", axis, ticks)
			}
		}
	}
}

func TestNumber(t *testing.T) {
	for want, got := range map[string]string{
		"−2,170.5": Number(-2170.5, 1), "0.00": Number(-0.001, 2), "−∞": Number(math.Inf(-1), 2),
		"2.7×10²²": Number(2.7e22, 3), "10¹⁴": Scientific(1e14, 1), "−5×10⁻⁷": Scientific(-5e-7, 0), "₁₂": Subscript(12),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
