//go:build unix

package main

import (
	"strings"
	"syscall"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/termios"
	"golang.org/x/sys/unix"
)

// controlling makes a child's standard input its controlling terminal.
func controlling() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true, Setctty: true} }

// isRestored holds that the terminal is as a shell needs it.
func (term *terminal) isRestored() {
	term.tb.Helper()
	modes, err := termios.GetTermios(int(term.pty.Fd()))
	if err != nil {
		term.tb.Fatal(err)
	}
	sent := term.sent()
	mouse := strings.LastIndex(sent, ansi.SetModeMouseButtonEvent) > strings.LastIndex(sent, ansi.ResetModeMouseButtonEvent)
	term.mu.Lock()
	defer term.mu.Unlock()
	if raw := modes.Lflag&unix.ECHO == 0; raw || mouse || term.emulator.IsAltScreen() || term.emulator.CursorHidden() {
		term.tb.Errorf("the terminal is not restored: raw %t, mouse %t, other screen %t, no cursor %t",
			raw, mouse, term.emulator.IsAltScreen(), term.emulator.CursorHidden())
	}
}
