// Package shim lets checkrein stand in for a shell. It reads a shell's command
// line, finds the real shell, and takes a host's preamble off the command that
// the agent wrote. Start with [ShellName].
package shim

import (
	"path/filepath"
	"strings"
)

// ShellName returns the shell that a program's name stands for: bash for
// checkrein-bash. It is "" for a name that ends in none of bash, zsh and sh.
func ShellName(program string) string {
	for _, shell := range []string{"bash", "zsh", "sh"} {
		if strings.HasSuffix(filepath.Base(program), shell) {
			return shell
		}
	}
	return ""
}
