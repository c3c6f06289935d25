package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"vitui/lectures/export"
)

// toStdout is the path that stands for standard output.
const toStdout = "-"

// An output is where an export goes.
type output struct {
	export.Writer
	path   string
	stdout io.Writer
}

func (c *cli) writer() export.Writer {
	return export.Writer{Ledger: filepath.Join(c.stateHome, "exported")}
}

// outFlags gives a command --out, which it needs, and --force. The usage names the kind of path, as in "the `DIR` to write to".
func (c *cli) outFlags(cmd *cobra.Command, usage string) *output {
	out := c.outputFlags(cmd, "out", usage)
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if out.path == "" {
			return fmt.Errorf("say where to write with --out (see %s --help)", cmd.CommandPath())
		}
		return nil
	}
	return out
}

func (c *cli) outputFlags(cmd *cobra.Command, name, usage string) *output {
	out := &output{Writer: c.writer(), stdout: c.out}
	cmd.Flags().StringVar(&out.path, name, "", usage)
	cmd.Flags().BoolVar(&out.Force, "force", false, "replace files that were edited, or that vitui did not write")
	return out
}

// check refuses, before the work is done, what writeFile would refuse after it.
func (o *output) check() error {
	if o.path == toStdout {
		return nil
	}
	return withWayOut(o.Check(o.path))
}

// writeFile writes an export that is one file.
func (o *output) writeFile(content []byte) error {
	if o.path == toStdout {
		_, err := o.stdout.Write(content)
		return err
	}
	return withWayOut(o.Write(export.File{Path: o.path, Content: content}))
}

func (o *output) checkFolder() error {
	if info, err := os.Stat(o.path); o.path == toStdout || err == nil && !info.IsDir() {
		return fmt.Errorf("this export is a folder of files, and %q is no folder: choose another path", o.path)
	}
	return nil
}

// writeFolder writes an export that is a folder, of files whose paths are relative to it.
func (o *output) writeFolder(files ...export.File) error {
	if err := o.checkFolder(); err != nil {
		return err
	}
	placed := make([]export.File, len(files))
	for i, file := range files {
		placed[i] = export.File{Path: filepath.Join(o.path, file.Path), Content: file.Content}
	}
	return withWayOut(o.Write(placed...))
}

func withWayOut(err error) error {
	if errors.As(err, new(export.ForeignError)) {
		return fmt.Errorf("%w, so nothing is written: choose another path, or replace with --force", err)
	}
	return err
}
