// Package model is the lecture's mathematics: no terminal, files or globals.
//
// A routine is a textbook loop that yields its step number and its state, with
// its data and generator passed in. It yields step 0 before doing any work, and
// may reuse the slices in a state, so a caller copies what it keeps.
package model
