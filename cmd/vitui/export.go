package main

import "github.com/spf13/cobra"

func (c *cli) export() *cobra.Command {
	cmd := &cobra.Command{Use: "export", Short: "Write figures, a handout, the deck or a class's votes to files"}
	cmd.AddCommand(c.exportDeck())
	return cmd
}
