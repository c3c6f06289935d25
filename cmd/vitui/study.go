package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"vitui/lectures/quiz"
	"vitui/tui"
)

func (c *cli) study() *cobra.Command {
	cmd := &cobra.Command{
		Use: "study [SECTION]", Short: "Test yourself: questions first, and the missed ones again",
		Example: "  vitui study       the whole main route\n  vitui study 2.3   a section\n  vitui study 4     a part",
		Args:    cobra.MaximumNArgs(1), ValidArgsFunction: c.completeWhere,
		RunE: func(cmd *cobra.Command, args []string) error {
			a, err := c.appConfig(tui.Study, nil)
			if err != nil {
				return err
			}
			slides, name := a.Lecture.Slides, "this deck"
			if len(args) > 0 {
				if a.Syllabus, err = slidesOf(a.Lecture, args[0]); err != nil {
					return err
				}
				slides, name = a.Syllabus, args[0]
			}
			if len(quiz.Cards(slides)) == 0 {
				return fmt.Errorf("%s has no questions with answers to study", name)
			}
			return c.runApp(cmd.Context(), a)
		},
	}
	c.deckFlags(cmd)
	c.asciiFlag(cmd)
	return cmd
}
