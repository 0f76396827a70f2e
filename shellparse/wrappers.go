package shellparse

import (
	"strings"
	"sync"
)

var wrapperTable = sync.OnceValue(func() map[string]wrapper {
	table := make(map[string]wrapper, 256)
	for _, family := range [][]wrapper{systemWrappers, launchers, remoteShells} {
		for _, w := range family {
			for name := range strings.FieldsSeq(w.names) {
				table[name] = w
			}
		}
	}
	return table
})

var systemWrappers = []wrapper{
	{names: "command", idle: "-v -V", kind: runsInShell},
	{names: "builtin noglob nocorrect", kind: runsInShell},
	{names: "repeat", skip: 1, kind: runsInShell},
	{names: "exec", valued: "-a"},
	{names: "sudo", valued: "-u --user -g --group -p --prompt -C -h --host -r -t -T -U -R", chdir: "-D --chdir", idle: "-l -v -e -K"},
	{names: "doas pkexec run", valued: "-u --user -C"}, // run0, without its digit
	{names: "su", valued: "-s --shell -g -G", script: "-c --command", kind: runsFlagOnly},
	{names: "runuser", valued: "-u --user -s -g", script: "-c --command", kind: runsAfterDash},
	{names: "sg", script: "-c", skip: 1, kind: runsText},
	{names: "gosu su-exec chroot chrt taskset", skip: 1},
	{names: "env genv", valued: "-u --unset -a -P", chdir: "-C --chdir", script: "-S --split-string"},
	{names: "timeout gtimeout", valued: "-s --signal -k --kill-after", skip: 1},
	{names: "time gtime", valued: "-f --format -o --output"},
	{names: "nice ionice", valued: "-n --adjustment -c --class"},
	{names: "stdbuf", valued: "-i -o -e --input --output --error"},
	{names: "nohup setsid unbuffer chronic ifne busybox toybox coreutils fakeroot eatmydata xcrun arch shx torsocks firejail unshare valgrind"},
	{names: "caffeinate", valued: "-t -w"},
	{names: "strace ltrace", valued: "-e -o -p -s -E -P -u"},
	{names: "proxychains xvfb-run sshpass", valued: "-f -n -s -p"},
	{names: "systemd-run", valued: "-u --unit -p --property -E --setenv --uid --on-active --on-calendar", chdir: "--working-directory"},
	{names: "nsenter", valued: "-t --target"},
	{names: "flock", valued: "-w --timeout -E", script: "-c --command", skip: 1},
	{names: "script", script: "-c --command", skip: 1},
	{names: "watch", valued: "-n --interval", kind: runsText},
	{names: "entr", kind: runsText},
	{names: "at batch", valued: "-f -q -t", kind: runsFlagOnly},
	{names: "screen", valued: "-S -c -L"},
	{names: "tmux", valued: "-L -S -f", kind: runsNothing},
	{names: "tmux:new tmux:new-session tmux:new-window tmux:neww tmux:split-window tmux:run-shell", valued: "-s -n -t -x -y -e -F -l -p", chdir: "-c", kind: runsText},
}

var launchers = []wrapper{
	{names: "rtk rtk:proxy rtk:err rtk:summary rtk:test corepack cross-env"},
	{names: "checkrein", kind: runsNothing},
	{names: "checkrein:exec", valued: "--timeout --policy-ref", script: "-c --command"},
	{names: "checkrein-bash checkrein-zsh checkrein-sh", script: "-c", kind: runsFlagOnly},
	{names: "checkrein:worktree", kind: runsAfterDash},
	{names: "cross-env-shell", kind: runsText},
	{names: "concurrently hyperfine", kind: runsEach},
	{names: "nodemon", script: "-x --exec", kind: runsFlagOnly},
	{names: "watchexec", valued: "-e --exts -w --watch -i --ignore -f --filter -s --signal --shell", kind: runsText},
	{names: "npx pnpx bunx npm:exec npm:x pnpm:dlx yarn:dlx bun:x", valued: "-p --package -w --workspace --prefix --registry", script: "-c --call", kind: runsPackage},
	{names: "pnpm:exec yarn:exec", valued: "-F --filter"},
	{names: "npm pnpm yarn bun", valued: "-F --filter --workspace", chdir: "-C --dir --cwd --prefix", kind: runsNothing},
	{names: "uv uv:tool poetry pipenv pdm hatch rye pipx pixi conda mamba micromamba bundle composer mise rtx asdf direnv pyenv rbenv volta nix devbox doppler op infisical dotenvx aws-vault railway",
		valued: "--project", chdir: "--directory", kind: runsNothing},
	{names: "uv:run uvx uv:tool:run pipx:run", valued: "--with --with-requirements --with-editable -p --python --project --package --extra --group --env-file --from --spec --index",
		chdir: "--directory", kind: runsPackage},
	{names: "poetry:run pipenv:run pdm:run hatch:run rye:run bundle:exec composer:exec asdf:exec pyenv:exec rbenv:exec devbox:run"},
	{names: "conda:run mamba:run micromamba:run pixi:run", valued: "-n --name -p --prefix -e --environment", chdir: "--cwd"},
	{names: "volta:run", valued: "--node --npm --yarn"},
	{names: "direnv:exec", skip: 1},
	{names: "mise:exec mise:x rtx:exec doppler:run op:run infisical:run dotenvx:run aws-vault:exec", script: "-c --command", kind: runsAfterDash},
	{names: "dotenv env-cmd railway:run", valued: "-e -f -v -c -s --service --environment"},
	{names: "dotenv:run"},
	{names: "nix-shell", script: "--run --command", kind: runsFlagOnly},
	{names: "nix:develop nix:shell", script: "-c --command", kind: runsAfterDash},
	{names: "python pypy", kind: runsModule},
}

const (
	containerFlags = "-e --env --env-file -u --user -w --workdir --index --detach-keys"
	runFlags       = containerFlags + ` --name -p --publish --network --net --entrypoint --platform -l --label -m --memory --cpus -h --hostname
		--add-host --link --restart --gpus --cap-add --cap-drop --security-opt --tmpfs --shm-size --pull --pid --ulimit`
	kubeFlags = "-n --namespace --context --kubeconfig --cluster -c --container"
)

var remoteShells = []wrapper{
	{names: "ssh autossh mosh", valued: "-B -b -c -D -E -e -F -I -i -J -L -l -m -M -O -o -p -Q -R -S -W -w", idle: "-N -G", skip: 1, place: Remote, kind: runsText},
	{names: "docker podman nerdctl", valued: "-H --host -c --context --config -l --log-level", kind: runsNothing},
	{names: "docker:container docker:compose docker-compose podman:compose podman-compose", valued: "-f --file -p --project-name --profile --env-file --project-directory", kind: runsNothing},
	{names: "docker:exec docker:container:exec podman:exec nerdctl:exec docker:compose:exec docker-compose:exec podman:compose:exec podman-compose:exec",
		valued: containerFlags, skip: 1, place: Remote},
	{names: "docker:compose:run docker-compose:run", valued: runFlags + " -v --volume", skip: 1, place: Remote},
	{names: "docker:run docker:container:run podman:run nerdctl:run", valued: runFlags, mounts: "-v --volume --mount --volumes-from --device", skip: 1, place: Throwaway},
	{names: "kubectl oc", valued: kubeFlags, kind: runsNothing},
	{names: "kubectl:exec oc:exec oc:rsh", valued: kubeFlags, skip: 1, place: Remote},
	{names: "kubectl:run kubectl:debug", valued: kubeFlags, place: Remote, kind: runsAfterDash},
	{names: "heroku fly flyctl fly:ssh flyctl:ssh vagrant gcloud gcloud:compute lxc incus multipass adb", kind: runsNothing},
	{names: "heroku:run", valued: "-a --app -r --remote", place: Remote, kind: runsText},
	{names: "fly:ssh:console flyctl:ssh:console vagrant:ssh gcloud:compute:ssh", script: "-c -C --command", place: Remote, kind: runsFlagOnly},
	{names: "lxc:exec incus:exec multipass:exec", skip: 1, place: Remote},
	{names: "pssh parallel-ssh pdsh clush", valued: "-h -H -w -g -l -p -t -o", place: Remote, kind: runsText},
	{names: "lftp", script: "-e -c", place: Remote, kind: runsFlagOnly},
	{names: "salt", skip: 2, place: Remote, kind: runsText},
	{names: "adb:shell", place: Remote, kind: runsText},
	{names: "ansible", valued: "-i -m -u -l -e", script: "-a --args", place: Remote, kind: runsFlagOnly},
}
