//go:build !linux

package policy

// watcher watches nothing here, so every file is stamped at every load.
type watcher struct{}

func newWatcher() *watcher         { return nil }
func (*watcher) watch(string) bool { return false }
func (*watcher) drain() bool       { return false }
func (*watcher) close()            {}
