package main

import (
	"github.com/spf13/cobra"

	"vitui/lectures/scene"
)

func (c *cli) dataFlags(*cobra.Command) {}

func (c *cli) data(...int) (scene.Data, error) { return nil, nil }
