package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"vitui/lectures/catalog"
	"vitui/lectures/demo"
	"vitui/lectures/figure"
)

type runFlags struct {
	settings []string
	asJSON   bool
}

func (c *cli) run() *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use: "run DEMO", Short: "Run one routine, and print its charts and results",
		Example: "  vitui run gaussian-fit --set mu=-3 --set lr=0.1\n  vitui run huffman --set p=0.4,0.3,0.2,0.1 --json",
		Args:    needs("a demo; `vitui demos` names them"), ValidArgsFunction: completeDemo,
		RunE: func(cmd *cobra.Command, args []string) error {
			request, err := c.request(args[0], f.settings)
			if err != nil {
				return err
			}
			runner := demo.NewRunner()
			if f.asJSON {
				runner = demo.NewResultsRunner()
			}
			run, err := c.finish(cmd.Context(), runner, request)
			if err != nil {
				return err
			}
			if f.asJSON {
				return c.printJSON(run)
			}
			return c.printRun(cmd.Context(), runner, run)
		},
	}
	cmd.Flags().StringArrayVar(&f.settings, "set", nil, "turn a knob: `KNOB=VALUE`")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print JSON: demo, knobs, results, seconds")
	_ = cmd.RegisterFlagCompletionFunc("set", completeKnob) // it fails only for a flag that is not there
	c.dataFlags(cmd)
	c.asciiFlag(cmd)
	return cmd
}

func (c *cli) request(name string, settings []string) (demo.Request, error) {
	d, err := catalog.Find(name)
	if err != nil {
		return demo.Request{}, err
	}
	if c.dataPath != "" && d.Columns == 0 {
		var takers []string
		for _, other := range catalog.All() {
			if other.Columns > 0 {
				takers = append(takers, other.Name)
			}
		}
		return demo.Request{}, fmt.Errorf("%s takes no --data; these do: %s", d.Name, strings.Join(takers, ", "))
	}
	data, err := c.data(d.Columns)
	if err != nil {
		return demo.Request{}, err
	}
	request, err := d.Request(data[d.Columns]).With(settings...)
	if err == nil && request.Data != nil && len(request.Chosen()) > 0 {
		c.remark("Chosen for this data: " + strings.Join(request.Chosen(), " "))
	}
	return request, err
}

// finish runs a request to its end, showing progress on a terminal if that takes a while.
func (c *cli) finish(ctx context.Context, runner *demo.Runner, request demo.Request) (*demo.Run, error) {
	const patience, width = 150 * time.Millisecond, 24
	run := runner.Watch(request, demo.Host)
	defer run.Release()
	if _, watched := sizeOf(c.errs); !watched || c.getenv("TERM") == "dumb" {
		return run, run.Wait(ctx)
	}
	for {
		moment, cancel := context.WithTimeout(ctx, patience)
		_ = run.Wait(moment)
		cancel()
		if run.Done() || ctx.Err() != nil {
			fmt.Fprint(c.errs, "\r\x1b[K")
			return run, run.Wait(ctx)
		}
		step := run.At(demo.End).Step()
		done := int(width * float64(step) / float64(max(run.Steps, step, 1)))
		fmt.Fprintf(c.errs, "\r%s [%-*s] %s %s of %s\x1b[K", request.Demo.Name, width, strings.Repeat("#", done),
			request.Demo.Unit, figure.Number(float64(step), 0), figure.Number(float64(run.Steps), 0))
	}
}

type runReport struct {
	Demo    string                `json:"demo"`
	Knobs   map[string]demo.Value `json:"knobs"`
	Results map[string]demo.Value `json:"results"`
	Seconds float64               `json:"seconds"`
	Warning string                `json:"warning,omitempty"`
}

func (c *cli) printJSON(run *demo.Run) error {
	d, began := run.Request.Demo, time.Now()
	report := runReport{Demo: d.Name, Knobs: map[string]demo.Value{}, Results: map[string]demo.Value{}, Warning: run.Warning()}
	for _, result := range d.Results {
		report.Results[result.Name], _ = run.At(demo.End).Result(result.Name)
	}
	report.Seconds = (run.Took() + time.Since(began)).Seconds()
	for _, knob := range run.Request.Knobs() {
		report.Knobs[knob.Name] = knob.Value
	}
	if report.Warning != "" {
		c.remark(d.Name + ": " + report.Warning)
	}
	return writeJSON(c.out, report)
}
