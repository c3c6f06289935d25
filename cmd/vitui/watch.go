package main

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"vitui/lectures/deck"
	"vitui/lectures/scene"
)

// watchQuiet is how long an editor gets to finish saving.
const watchQuiet = 40 * time.Millisecond

// watch reads the deck and the notes again whenever they change, until stop is called.
func (c *cli) watch(data scene.Data, changed func(*scene.Lecture, error)) (stop func()) {
	if c.deckPath+c.notesPath == "" {
		return func() {}
	}
	watcher, matters, err := watchFiles(c.deckPath, c.notesPath)
	if err != nil {
		go changed(nil, fmt.Errorf("edits will not show: %w", err))
		return func() {}
	}
	var done sync.WaitGroup
	done.Go(func() {
		var quiet <-chan time.Time
		for {
			select {
			case event, open := <-watcher.Events:
				if !open {
					return
				}
				if event.Op != fsnotify.Chmod && matters(event.Name) {
					quiet = time.After(watchQuiet)
				}
			case <-watcher.Errors: //nolint:errcheck // events were lost, and reading again mends that
				quiet = time.After(watchQuiet)
			case <-quiet:
				lecture, _, err := c.lecture(data)
				changed(lecture, err)
			}
		}
	})
	return func() {
		watcher.Close()
		done.Wait()
	}
}

// watchFiles watches folders, not files, since many editors save by renaming a new file over the old.
func watchFiles(paths ...string) (watcher *fsnotify.Watcher, matters func(name string) bool, err error) {
	if watcher, err = fsnotify.NewWatcher(); err != nil {
		return nil, nil, err
	}
	watched := map[string]bool{}
	for _, path := range paths {
		if path == "" {
			continue
		}
		if path, err = filepath.EvalSymlinks(path); err == nil {
			path, err = filepath.Abs(path)
		}
		folder := path
		if info, _ := os.Stat(path); info == nil || !info.IsDir() {
			folder = filepath.Dir(path)
		}
		if watched[path] = true; err == nil {
			err = watcher.Add(folder)
		}
		if err != nil {
			watcher.Close()
			return nil, nil, err
		}
	}
	return watcher, func(name string) bool {
		return watched[name] || watched[filepath.Dir(name)] && deck.IsSource(filepath.Base(name))
	}, nil
}
