package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"vitui/lectures/scene"
)

func (c *cli) check() *cobra.Command {
	cmd := &cobra.Command{
		Use: "check", Short: "Report a deck's faults, as file:line: message", Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			d, strays, err := c.deck()
			if err != nil {
				return err
			}
			lecture := scene.New(d, nil)
			if all := slices.Concat(lecture.Faults(), lecture.Blemishes(), strays); len(all) > 0 {
				return all
			}
			_, err = fmt.Fprintf(c.out, "%d slides, no faults\n", len(d.Slides))
			return err
		},
	}
	c.deckFlags(cmd)
	return cmd
}
