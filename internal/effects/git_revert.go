package effects

import (
	"slices"

	"github.com/checkrein/checkrein/internal/workspace"
)

// fedByGit reports whether the command's input comes from that git subcommand.
func (r *run) fedByGit(subcommand string) bool {
	return r.upstream(r.input().From, false, func(from *site) bool {
		return from.cmd.Program() == "git" && slices.Contains(from.cmd.Args(), subcommand)
	})
}

// revert records that another program puts committed content back into a
// folder, as git archive | tar -x and git diff | patch -R do.
func (r *run) revert(folder string) {
	there := *r.site
	there.dir = r.resolve(word{Text: folder}, true)
	g := &gitRun{run: run{site: &there}}
	if g.locate(); g.repo != nil {
		g.discard("changes", g.pathspecs([]word{{Text: "."}}, workspace.Changes, false)...)
	}
}
