package runner

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"syscall"
	"time"
)

// job is a started child and the way that signals reach it.
type job struct {
	cmd *exec.Cmd
	// ownGroup says that the child leads a process group.
	ownGroup bool
	// signals and terminal are nil unless we stand in for the child.
	signals  chan os.Signal
	terminal *terminal
}

func start(cmd *exec.Cmd, spec Spec) (*job, error) {
	j := &job{cmd: cmd}
	if spec.StandIn {
		j.signals, j.terminal = catchSignals(), controllingTerminal()
	}
	// Only in our group can the child share a terminal with the rest of a
	// pipeline, and be suspended and resumed with it.
	j.ownGroup = j.terminal == nil || spec.Timeout > 0
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: j.ownGroup}
	if j.ownGroup && j.terminal.atKeyboard(spec.Stdin) {
		j.terminal.lend(cmd.SysProcAttr)
	}
	launch := cmd.Start
	if spec.Confine != nil {
		launch = func() error { return spec.Confine(cmd.Start) }
	}
	if err := launch(); err != nil {
		j.release()
		return nil, err
	}
	return j, nil
}

func catchSignals() chan os.Signal {
	signals := make(chan os.Signal, 16)
	for _, sig := range []os.Signal{
		syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM,
		syscall.SIGUSR1, syscall.SIGUSR2, syscall.SIGALRM,
	} {
		if !signal.Ignored(sig) { // as under nohup: the child inherits that
			signal.Notify(signals, sig)
		}
	}
	return signals
}

func (j *job) release() {
	signal.Stop(j.signals)
	j.terminal.release()
}

func (j *job) wait(ctx context.Context, timeout time.Duration) (Result, error) {
	defer j.release()
	if j.ownGroup {
		defer killWithUs(j.cmd.Process.Pid)()
	}
	ended := make(chan error, 1)
	go func() { ended <- j.cmd.Wait() }()
	var expired <-chan time.Time
	if timeout > 0 {
		expired = time.After(timeout)
	}
	var cancelled error
	for done, timedOut := ctx.Done(), false; ; {
		select {
		case sig := <-j.signals:
			j.forward(sig.(syscall.Signal))
		case <-expired:
			timedOut = true
			j.signal(syscall.SIGKILL)
		case <-done:
			done, cancelled = nil, ctx.Err()
			j.signal(syscall.SIGKILL)
		case err := <-ended:
			if j.cmd.ProcessState == nil {
				return Result{}, fmt.Errorf("wait for %s: %w", j.cmd.Args[0], err)
			}
			result := resultOf(j.cmd.ProcessState)
			result.TimedOut = timedOut
			return result, cancelled
		}
	}
}

func (j *job) forward(sig syscall.Signal) {
	typed := (sig == syscall.SIGINT || sig == syscall.SIGQUIT) && j.terminal.atKeyboard(j.cmd.Stdin)
	if j.ownGroup || !typed { // the terminal has sent it to the child too, and twice often means "abort"
		j.signal(sig)
	}
}

func (j *job) signal(sig syscall.Signal) {
	if j.ownGroup {
		_ = syscall.Kill(-j.cmd.Process.Pid, sig) // the group may be gone
	} else {
		_ = j.cmd.Process.Signal(sig)
	}
}

// killWithUs sees to it that a process group is killed if this process dies
// before dismiss is called. Hosts end a command with SIGKILL, which cannot be
// forwarded, so a keeper waits for the end of a pipe that only we hold.
func killWithUs(group int) (dismiss func()) {
	keeper := helper(`read -r _ || kill -s KILL -- "-$1"`, strconv.Itoa(group))
	pipe, err := keeper.StdinPipe()
	if err != nil || keeper.Start() != nil {
		return func() {} // the command runs already, and does so without a keeper
	}
	return func() {
		fmt.Fprintln(pipe)
		_ = keeper.Wait()
	}
}
