package markup

import (
	"fmt"
	"strings"
	"testing"
)

const build = `Each step follows the slope of **the loss**.
$$ \mathrm{KL}(q \| p) = \log\frac{s}{\sigma} + \frac{\sigma^2 + (\mu-m)^2}{2s^2} - \frac12 $$
Now $\mu = 1.42$, $\sigma = 4.47$ and the KL is 0.019.`

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		Parse(build)
	}
}

func BenchmarkCheck(b *testing.B) {
	for b.Loop() {
		Check(build)
	}
}

// BenchmarkOddInput shows that time is linear: each input has the same MB/s at both sizes.
func BenchmarkOddInput(b *testing.B) {
	for _, odd := range [][3]string{
		{"", "*a_ ", ""}, {"", "[", ""}, {"", "[a](", ""}, {"", "a]\n", ""}, {"", "> ", ""}, {"", "- ", "a"}, {"", "- a\n", ""},
		{"", "`a``", ""}, {"", "```1", ""}, {"", "1~~~", "`"}, {"", "<b>", ""}, {"", "<!--", ""}, {"", "&a", ""}, {"", "$a ", ""},
		{"", "$$a$$ ", ""}, {"", "$a$", ""}, {"", "a\n", ""}, {"", "a\n\n", ""}, {"- a", "\n", "b"}, {"", "|a\n|-|-\n", ""}, {"a|b\n-|-\n", "c|d\n", ""},
		{"a|b\n-|-\n", "|", ""}, {"```go\n", "/*\"", ""}, {"$", "x^", "1$"}, {"$", "|(", "$"}, {"$", `\a`, "$"}, {"$", "1,", "$"},
		{"$", `a\\`, "$"}, {"$", "a&", "$"}, {"$", "}", "$"}, {"$", `\arg\max`, "$"}, {"$", `\overset ab^c`, "$"},
		{"$" + strings.Repeat(`\frac1{`, 60), "x+", "$"}, {"$" + strings.Repeat(`x^{`, 60), "x+", "$"},
		{"$" + strings.Repeat(`\overline{`, 60), "x+", "$"},
	} {
		for _, size := range []int{1 << 15, 1 << 18} {
			source := odd[0] + strings.Repeat(odd[1], size/len(odd[1])) + odd[2] + "\n."
			b.Run(fmt.Sprintf("%.12q/%d", odd[0]+odd[1], size), func(b *testing.B) {
				b.SetBytes(int64(len(source)))
				for b.Loop() {
					Check(source)
					Plain(source)
				}
			})
		}
	}
}
