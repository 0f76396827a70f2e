package workspace

import (
	"io/fs"
	"path/filepath"
)

// MaxVisited is how many files one search of the disk may look at.
const MaxVisited = 100_000

// walk visits root and all below it, without following links, and enters a
// directory only if visit says so. It reports whether it saw everything.
func walk(root string, visit func(path string, entry fs.DirEntry) bool) bool {
	left, complete := MaxVisited, true
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if left--; left < 0 || err != nil {
			complete = false
			return fs.SkipAll
		}
		if !visit(path, entry) && entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return complete
}
