package catalog

import (
	"math"

	"vitui/model"
)

// suitSettings makes a rough fit to some of the rows. What that leaves unexplained is the
// noise, and the narrowest direction of its valley limits the steps that HMC can take.
func (d *netData) suitSettings() {
	const (
		starts, leastNoise = 6, 0.02
		fitted             = 5 // about how many parameters the data decide
	)
	few, many := d.subset(150), d.subset(1500)
	best, least := model.Theta{}, math.Inf(1)
	for seed := range starts {
		if end := roughFit(few, model.PriorDraw(model.NewRand(seed)), 0.1); end.loss < least {
			best, least = end.theta, end.loss
		}
	}
	end := roughFit(many, best, 0.03)
	squares := 2 * end.misfit() * many.Noise * many.Noise
	// A handful of points can be fitted exactly, so one more is imagined, missed by 0.1.
	noise := max(math.Sqrt((squares+0.1*0.1)/float64(max(len(many.X)-fitted, 0)+1)), leastNoise)
	d.noise = twoDigits(noise * d.y.size)
	many.Noise = noise * math.Sqrt(float64(len(many.X))/float64(len(d.xs))) // these rows stand for all
	d.stepSize = twoDigits(1 / math.Sqrt(many.Curvature(&end.theta).Trace()))
}

func roughFit(data *model.Regression, start model.Theta, rate float64) (end trained) {
	for _, step := range model.Train(data, start, model.Schedule{Steps: 700, Rate: rate, Cooling: 10}) {
		end = trained{model.Theta(step.Params), step.Loss}
	}
	return end
}

// subset is some of the rows, with a first guess at their noise.
func (d *netData) subset(most int) *model.Regression {
	subset := &model.Regression{Noise: 0.15}
	for _, i := range someRows(len(d.xs), most) {
		subset.X, subset.Y = append(subset.X, d.xs[i]), append(subset.Y, d.ys[i])
	}
	return subset
}

func twoDigits(x float64) float64 { return significant(x, 2) }
