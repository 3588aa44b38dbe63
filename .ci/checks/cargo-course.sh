#!/usr/bin/env bash
# `cargo course` in a new clone: what it builds first, what it builds in the background, and the
# commands that it hands over to `sparklist`.
set -euo pipefail
source .ci/install.sh
source .ci/helpers.sh
need tmux tmux
need pgrep procps

built_first=$(cargo tree --locked --package sparklist-runner --edges normal,build --prefix none)
if grep -E '^(sparklist-(sim|storage|render|trace|bench|play|grader)|rayon|zip) ' <<<"$built_first"; then
    fail "a learner would wait for these before the first exercise"
fi

terminal() { tmux -u -S "$scratch/tmux" -f /dev/null "$@"; }
trap 'terminal kill-server 2>/dev/null || true; rm -rf "$scratch"' EXIT
eventually() {
    for _ in $(seq 3000); do
        "$@" >/dev/null && return
        sleep 0.1
    done
    terminal capture-pane -p
    fail "this never came true: $*"
}
shows() { terminal capture-pane -p | grep -F -- "$1"; }
compilers() { pgrep -d, -f -- "--out-dir $scratch/clone/target/play"; }
is_compiling_at_low_priority() { ids=$(compilers) && ps -o nice= -p "$ids" | grep -w 19; }

unset CARGO_TARGET_DIR
publish "$scratch/clone"
cd "$scratch/clone"
terminal new-session -d -x 80 -y 40 'cargo course; echo "status $?"; cat'
eventually shows "move_particle: not written yet"
[ "$(ls target/runner/deps/libsyn-*.rlib | wc -l)" = 1 ] || fail "syn was built twice"

# Neither another command nor a verdict waits for the background build, and quitting stops it.
eventually is_compiling_at_low_priority
file=exercises/1-particles/move_particle.rs
solution=$(cargo course solution move_particle --reveal 2>"$scratch/log")
if grep "lock on \(build\|artifact\)" "$scratch/log"; then fail "cargo course had to wait"; fi
echo "$solution" >$file
eventually shows "✓ move_particle"
eventually is_compiling_at_low_priority
terminal send-keys q
eventually shows "status 0"
if compilers; then fail "the background build outlived the runner"; fi

# Relative paths, the output and the exit status all pass through.
cd exercises
export XDG_CACHE_HOME=$root/target/tmp
cargo --quiet course grade .. --chapter move_particle --in-container 2>/dev/null | grep -x clone,1,1
cargo --quiet course verify move_particle 2>&1 | grep ' 0 faults$'
status=0
cargo --quiet course grade nobody 2>/dev/null || status=$?
[ $status = 2 ] || fail "a bad argument gave status $status"
echo "cargo course works"
