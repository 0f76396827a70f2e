package policy

import (
	"errors"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// stamp is the state of a path, links followed, just before it was read.
type stamp struct {
	path              string
	errno             unix.Errno
	device, inode     uint64
	size              int64
	modified, changed unix.Timespec
}

func takeStamp(path string) stamp {
	var stat unix.Stat_t
	if errno, failed := errors.AsType[unix.Errno](unix.Stat(path, &stat)); failed {
		return stamp{path: path, errno: errno}
	}
	return stamp{path, 0, uint64(stat.Dev), stat.Ino, stat.Size, stat.Mtim, stat.Ctim} //nolint:unconvert // Dev is an int32 on macOS
}

// settleTime is how long after a change another one may still get the same
// timestamp, since file systems keep a coarse clock.
const settleTime = 25 * time.Millisecond

func (s stamp) settled() bool {
	window := settleTime
	if s.changed.Nsec == 0 { // whole seconds only, and on FAT every second one
		window = 2 * time.Second
	}
	return s.errno != 0 || time.Since(time.Unix(s.changed.Unix())).Abs() > window
}

// stamps holds all that a set was made from.
type stamps struct {
	// direct is checked at every load: the layers' folders, links and single files.
	direct []stamp
	// inner is what can only change in ways that a watch on it reports.
	inner []stamp
	// unsure says that equal stamps would not prove that nothing changed.
	unsure bool
}

func (s *stamps) add(path string, inner bool) {
	taken := takeStamp(path)
	s.unsure = s.unsure || !taken.settled()
	if inner {
		s.inner = append(s.inner, taken)
	} else if !slices.Contains(s.direct, taken) {
		s.direct = append(s.direct, taken)
	}
}

func unchanged(stamps []stamp) bool {
	return !slices.ContainsFunc(stamps, func(s stamp) bool { return takeStamp(s.path) != s })
}
