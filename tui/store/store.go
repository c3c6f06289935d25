// Package store keeps what a user has done with a deck. A change shows at once and
// is saved in the background, by applying it again to the file as it then is, so
// that copies of the program that run together keep each other's changes.
package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// Folder returns where under home a deck's files are kept. The built-in deck's path is empty.
func Folder(home, deckPath string) string {
	if deckPath == "" {
		return filepath.Join(home, "decks", "built-in")
	}
	if absolute, err := filepath.Abs(deckPath); err == nil {
		deckPath = absolute
	}
	sum := sha256.Sum256([]byte(deckPath))
	return filepath.Join(home, "decks", fmt.Sprintf("%.40s-%x", filepath.Base(deckPath), sum[:6]))
}

// saveGap is the least time between saves, and so about the most that a kill can lose.
const saveGap = time.Second

// A Store is one deck's state. It is safe for concurrent use.
type Store struct {
	path   string // empty if nothing is saved
	saving sync.Mutex

	mu       sync.Mutex
	state    *State
	unsaved  []func(*State)
	timer    *time.Timer
	problem  string
	reported string
}

// Memory returns a store that saves nothing.
func Memory() *Store { return &Store{state: State{}.clone()} }

// Open reads the state in a folder. Whatever goes wrong costs only the saving, and is its Problem.
func Open(folder string) *Store {
	s := &Store{path: filepath.Join(folder, "state.json")}
	state, err := s.read()
	s.state = state
	switch {
	case errors.Is(err, errDamaged):
		s.save() // which sets the file aside, under its lock
	case err != nil:
		s.problem = "progress is not saved: " + err.Error()
	}
	return s
}

// State returns the state as it is now. It is not to be changed.
func (s *Store) State() *State {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// Change changes the state. The function is called more than once, so it depends only on its argument.
func (s *Store) Change(change func(*State)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state = s.state.clone()
	change(s.state)
	if s.path == "" {
		return
	}
	s.unsaved = append(s.unsaved, change)
	if s.timer == nil {
		s.timer = time.AfterFunc(saveGap, s.save)
	}
}

// Problem returns what has gone wrong with the file, once.
func (s *Store) Problem() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.problem == s.reported {
		return ""
	}
	s.reported = s.problem
	return s.problem
}

// Flush saves what is unsaved, and reports whether all is saved now.
func (s *Store) Flush() bool {
	pending := func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return len(s.unsaved) > 0
	}
	if pending() {
		s.save()
	}
	return !pending()
}

func (s *Store) save() {
	s.saving.Lock()
	defer s.saving.Unlock()
	s.mu.Lock()
	changes := s.unsaved
	if s.timer != nil {
		s.timer.Stop()
		s.timer = nil
	}
	s.mu.Unlock()

	state, remark, err := s.merge(changes)

	s.mu.Lock()
	defer s.mu.Unlock()
	if remark != "" {
		s.problem = remark
	}
	if err != nil {
		if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
			err = fmt.Errorf("%s: %w", filepath.Dir(s.path), pathErr.Err)
		}
		s.problem = "progress is not saved: " + err.Error()
		return
	}
	s.state, s.unsaved = state, s.unsaved[len(changes):]
	for _, change := range s.unsaved {
		change(state)
	}
}

// merge applies changes to the file, and returns what it then holds.
func (s *Store) merge(changes []func(*State)) (state *State, remark string, err error) {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return nil, "", err
	}
	lock := flock.New(s.path + ".lock")
	patience, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	if _, err := lock.TryLockContext(patience, 5*time.Millisecond); err != nil {
		return nil, "", err
	}
	defer lock.Close()

	if state, err = s.read(); errors.Is(err, errDamaged) {
		aside := s.path + ".damaged-" + time.Now().Format("20060102-150405.000")
		remark, err = "the saved state was damaged, and is set aside as "+aside, os.Rename(s.path, aside)
	}
	if err != nil {
		return nil, "", err
	}
	for _, change := range changes {
		change(state)
	}
	text, err := json.MarshalIndent(state, "", "\t")
	if err != nil {
		return nil, remark, err
	}
	return state, remark, atomic.WriteFile(s.path, bytes.NewReader(text))
}

var errDamaged = errors.New("damaged")

// read returns what the file holds, or else an empty state.
func (s *Store) read() (*State, error) {
	var state State
	text, err := os.ReadFile(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return state.clone(), nil
	} else if err != nil {
		return state.clone(), err
	}
	err = json.Unmarshal(text, &state) // a newer file's version is read even if its other fields are not
	switch {
	case state.Version > Version:
		return State{}.clone(), fmt.Errorf("a newer vitui wrote %s, so it is left alone", s.path)
	case err != nil || state.Version < 1:
		return State{}.clone(), errDamaged
	}
	return state.clone(), nil
}
