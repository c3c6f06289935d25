package main

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"vitui/lectures/deck"
	"vitui/lectures/scene"
)

type listedSlide struct {
	ID        string `json:"id"`
	Title     string `json:"title"`
	Section   string `json:"section"`
	Optional  bool   `json:"optional"`
	Builds    int    `json:"builds"`
	Questions int    `json:"questions"`
	Demo      string `json:"demo"`
}

func (c *cli) list() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "list", Short: "List the slides", Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			lecture, err := c.load()
			if err != nil {
				return err
			}
			var slides []listedSlide
			for _, slide := range lecture.Slides {
				slides = append(slides, listed(lecture, slide))
			}
			if asJSON {
				return writeJSON(c.out, slides)
			}
			table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "SECTION\tID\tDEMO\tTITLE")
			for _, slide := range slides {
				if slide.Optional {
					slide.Title += " (optional)"
				}
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", slide.Section, slide.ID, slide.Demo, slide.Title)
			}
			return table.Flush()
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	c.deckFlags(cmd)
	return cmd
}

func listed(lecture *scene.Lecture, slide *deck.Slide) listedSlide {
	l := listedSlide{ID: slide.ID, Title: lecture.Title(slide), Section: slide.Section.ID, Optional: slide.Optional, Builds: len(slide.Builds)}
	for _, build := range slide.Builds {
		if build.Question != nil {
			l.Questions++
		}
	}
	if d := lecture.Script(slide).Demo(); d != nil {
		l.Demo = d.Name
	}
	return l
}

func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
