package nearest

import "testing"

func TestHint(t *testing.T) {
	known := []string{"huffman", "gaussian-fit", "gaussian-kl", "coin-elbo"}
	for typed, want := range map[string]string{
		"Hufman":   `did you mean "huffman"?`,
		"gaussian": `did you mean "gaussian-fit" or "gaussian-kl"?`,
	} {
		if got := Hint(typed, known); got != want {
			t.Errorf("Hint(%q) = %s, want %s", typed, got, want)
		}
	}
}
