package model

import (
	"slices"
	"strings"
	"testing"
)

func decodeAll(code Code, stream string) (last Decoding) {
	for _, decoding := range code.Decode(stream) {
		last = decoding
	}
	return last
}

func TestHuffmanIsWithinOneBitOfTheEntropy(t *testing.T) {
	rng := NewRand(2)
	for trial := range 200 {
		p, q := randomDistribution(rng, 2+trial%20), randomDistribution(rng, 2+trial%20)
		code := HuffmanCode(p)
		length, entropy := code.MeanLength(p), Entropy(p)/Bit
		if !code.PrefixFree() || length < entropy || length >= entropy+1 || HuffmanCode(q).MeanLength(p) < length-1e-12 {
			t.Fatalf("p = %v: %v spends %v bits, and the entropy is %v", p, code, length, entropy)
		}
	}
}

func TestPrefixCodesDecodeOneWay(t *testing.T) {
	rng := NewRand(3)
	for trial := range 100 {
		p := randomDistribution(rng, 2+trial%8)
		code, message := HuffmanCode(p), make([]int, 20)
		for i := range message {
			message[i] = rng.Pick(p)
		}
		if got := decodeAll(code, code.Encode(message)); got.Ways != 1 || !slices.Equal(got.Messages[0], message) {
			t.Fatalf("%v read %v as %v", code, message, got)
		}
	}
}

func TestAmbiguousCodesCountTheirReadings(t *testing.T) {
	for _, c := range []struct {
		code   Code
		stream string
		ways   float64
	}{
		{Code{"0", "01", "1"}, strings.Repeat("01", 10), 1 << 10},
		{Code{"0", "00"}, strings.Repeat("0", 10), 89}, // a Fibonacci number
		{Code{"1", "0", "1"}, "101", 4},
		{Code{"0", "01", "11"}, "0111011", 1}, // no prefix code, yet one reading at the end
	} {
		got := decodeAll(c.code, c.stream)
		if got.Ways != c.ways || c.code.PrefixFree() {
			t.Errorf("%v reads %s in %v ways, want %v", c.code, c.stream, got.Ways, c.ways)
		}
		for _, message := range got.Messages {
			if stream := c.code.Encode(message); stream != c.stream {
				t.Errorf("%v: the reading %v spells %s, want %s", c.code, message, stream, c.stream)
			}
		}
	}
}
