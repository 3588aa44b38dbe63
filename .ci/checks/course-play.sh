#!/usr/bin/env bash
# `play` and `bench`: every adapter runs the show, and code that panics or hangs is stopped.
set -euo pipefail
source .ci/install.sh
need xvfb-run xvfb
need xauth xauth
need xdotool xdotool

sparklist=${SPARKLIST:-$PWD/target/release/sparklist}
export CARGO_TARGET_DIR=$PWD/target
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/my café"
cp -Rp Cargo.toml Cargo.lock crates exercises "$scratch/my café"
cd "$scratch/my café"
unset DISPLAY WAYLAND_DISPLAY

solve() { "$sparklist" course solution "$1" --reveal >"$(echo exercises/*/"$1".rs)"; }
gives() {
    local status=$1 words=$2 got=0
    shift 2
    "$sparklist" course "$@" >log 2>&1 || got=$?
    if [ "$got" != "$status" ] || ! grep -qF -- "$words" log; then
        cat log
        echo "course $*: expected status $status and \"$words\", got status $got" >&2
        exit 1
    fi
}

for adapter in crates/curriculum/content/*/*/play.rs; do
    name=$(basename "$(dirname "$adapter")")
    name=${name#*-}
    solve "$name"
    gives 0 "recorded instead" play "$name"
    [ -s "target/course/$name.gif" ]
    echo "$name plays"
done

# In a real window, which is open until a key closes it.
xvfb-run --auto-servernum bash -euc '
    timeout 120 "$0" course play full_pass >log 2>&1 &
    window=$(timeout 120 xdotool search --sync --onlyvisible --name "^sparklist$")
    sleep 7
    kill -0 $!
    xdotool windowfocus --sync "$window" keydown Escape sleep 0.3 keyup Escape
    wait $!
' "$sparklist"

gives 0 "bit for bit" bench full_pass
sed -i 's|\*vx \* DT|*vx / 60.0|' exercises/*/columns.rs
gives 0 "but for rounding" bench columns

# The checks put another type in the list, so these go wrong only in the show.
breaks() {
    solve full_pass
    sed -i "s/let mut prev = /if size_of::<T>() != 64 { $1 } &/" exercises/*/full_pass.rs
    gives 1 "$2" play full_pass
}
breaks 'panic!("in the show")' "in the show"
breaks 'loop {}' "never finished"
echo "play and bench work"
