#!/usr/bin/env bash
# Watch mode, in a real terminal: saves, every key, and the terminal's state afterwards.
set -euo pipefail
source .ci/install.sh
need tmux tmux

sparklist=${SPARKLIST:-$PWD/target/release/sparklist}
scratch=$(mktemp -d)
terminal() { tmux -u -S "$scratch/tmux" "$@"; }
trap 'terminal kill-server; rm -rf "$scratch"' EXIT

mkdir -p "$scratch/my café/crates/exercises"
cd "$scratch/my café"
touch crates/exercises/Cargo.toml
"$sparklist" course reset --all >/dev/null
terminal -f /dev/null new-session -d -x 80 -y 24 -c "$PWD" "bash --norc"

press() { terminal send-keys "$@"; }
shows() {
    for _ in $(seq 600); do
        terminal capture-pane -p | grep -qF -- "$1" && return
        sleep 0.1
    done
    terminal capture-pane -p
    echo "the screen never showed: $1" >&2
    exit 1
}
start() {
    press "clear; before=\$(stty -g); sh -c 'echo \$\$ >pid; exec \"\$0\" course $1' '$sparklist'" \
        "; echo \"status \$? \$([ \$before = \$(stty -g) ] && echo restored)\"" Enter
}
ends_with() {
    shows "status $1 restored"
    [ "$(terminal display-message -p '#{alternate_on}#{cursor_flag}')" = 01 ]
}
file=exercises/2-the-list/remove_with_sentinel.rs
solution=$("$sparklist" course solution remove_with_sentinel --reveal)

start "watch remove_with_sentinel"
shows "docs/lessons/2-the-list.md"
shows "$file"
shows "not written yet"
press h && shows "Hint 1 of 3"
press h && shows "Hint 2 of 3"

echo "${solution/prev.next = node.next;/}" >"$file"
shows "the tail was lost"
shows "$file:25 freed a, b"
press s && shows "Step 1 of"
press n && shows "an iteration begins" && shows "node ══⇒ [a life 0]"
press Left && shows "prev = sentinel"
press v && shows "✗▶ 25"
press q && shows "s step through"

# A save during a check that hangs replaces that check. This one is made by renaming.
echo "${solution/let mut prev/loop \{\} let mut prev}" >"$file"
shows "Checking"
echo "$solution" >"$file.new" && mv "$file.new" "$file"
shows "✓ remove_with_sentinel"
press o && shows "── yours ─" && shows "│ let mut prev"
press s && shows "in our solution"
press o && shows "in your code"
press q n && shows "exercises/2-the-list/remove_by_link.rs"
press l && shows "→ to do  remove_by_link" && shows "1 of 10 done"
press Up && shows "→ done   remove_with_sentinel"
press Enter && shows "✓ remove_with_sentinel"

press r && shows "y reset"
press n && shows "✓ remove_with_sentinel"
press r y && shows "not written yet"
[ "$(cat .course-backups/remove_with_sentinel-1.rs)" = "$solution" ]
press n && shows "remove_by_link.rs"
press l Up Up Up Up Up Up Enter && shows "node_needs_a_box.rs"
press p && shows "has nothing to play"
press q && ends_with 0

start "" && shows "node_needs_a_box.rs"

# Saving another exercise switches to it, but a change to several at once does not.
walk=$("$sparklist" course solution walk --reveal)
echo "$walk" >exercises/2-the-list/walk.rs
shows "✓ walk"
touch exercises/1-particles/*.rs
sleep 1
shows "✓ walk"
press C-c && ends_with 0

# A terminal that gives no keys still gets a verdict on each save.
press "export TERM=dumb" Enter
start "watch remove_with_sentinel"
shows "not written yet"
echo "$solution" >"$file"
shows "Edit   exercises/2-the-list/remove_by_link.rs"
terminal capture-pane -p -S - | grep -F "✓ remove_with_sentinel" >/dev/null
echo "fn" >exercises/2-the-list/walk.rs
shows "✗ walk"
press C-c && ends_with 130
press "export TERM=screen" Enter

for signal in TERM HUP INT; do
    echo "${solution/let mut prev/std::fs::write(\"../../../looping\", std::process::id().to_string()); loop \{\} let mut prev}" >"$file"
    rm -f looping
    start "watch remove_with_sentinel"
    for _ in $(seq 600); do [ -s looping ] || sleep 0.1; done
    kill -"$signal" "$(cat pid)"
    ends_with 130
    if kill -0 "$(cat looping)" 2>/dev/null; then
        echo "the learner's program outlived SIG$signal" >&2
        exit 1
    fi
done
echo "watch mode works"
