package policy

import (
	"errors"
	"runtime"
	"slices"

	"golang.org/x/sys/unix"
)

// watcher tells, for the price of one read, that no watched file has changed.
// The kernel queues an event before the call that caused it returns, so
// draining the queue on demand misses nothing. The nil watcher watches nothing.
type watcher struct {
	fd      int
	cleanup runtime.Cleanup
	buffer  [4096]byte
}

func newWatcher() *watcher {
	fd, err := unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC)
	if err != nil {
		return nil
	}
	w := &watcher{fd: fd}
	w.cleanup = runtime.AddCleanup(w, func(fd int) { _ = unix.Close(fd) }, fd)
	return w
}

// watch reports whether every change to path will be seen. Files are watched
// themselves, since a write through another hard link does not touch the folder.
func (w *watcher) watch(path string) bool {
	const events = unix.IN_MODIFY | unix.IN_CLOSE_WRITE | unix.IN_ATTRIB | unix.IN_CREATE |
		unix.IN_DELETE | unix.IN_DELETE_SELF | unix.IN_MOVE | unix.IN_MOVE_SELF
	if w == nil || !isLocal(path) {
		return false
	}
	_, err := unix.InotifyAddWatch(w.fd, path, events)
	return err == nil
}

// isLocal is false on a network or VM share, where another machine's writes raise no event.
func isLocal(path string) bool {
	const zfs = 0x2fc12fc1
	local := []uint32{unix.EXT4_SUPER_MAGIC, unix.XFS_SUPER_MAGIC, unix.BTRFS_SUPER_MAGIC,
		unix.F2FS_SUPER_MAGIC, unix.TMPFS_MAGIC, unix.OVERLAYFS_SUPER_MAGIC, zfs}
	var stat unix.Statfs_t
	return unix.Statfs(path, &stat) == nil && slices.Contains(local, uint32(stat.Type))
}

// drain reports whether anything may have happened since it was last called.
func (w *watcher) drain() bool {
	if w == nil {
		return false
	}
	for happened := false; ; happened = true {
		if _, err := unix.Read(w.fd, w.buffer[:]); err != nil {
			return happened || !errors.Is(err, unix.EAGAIN)
		}
	}
}

func (w *watcher) close() {
	if w != nil {
		w.cleanup.Stop()
		_ = unix.Close(w.fd) // nothing was written
	}
}
