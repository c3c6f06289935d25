package catalog

import "vitui/lectures/demo"

var listCodes = []*demo.Demo{
	surprise.Demo,
	entropyCurve.Demo,
	entropyDays.Demo,
	prefixDecode.Demo,
	huffman.Demo,
	twoCodes.Demo,
	discreteKL.Demo,
	discreteSampling.Demo,
}
