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

# In a real window, which is open until it is closed.
in_a_window() {
    set -euo pipefail
    local sparklist=$1 file=exercises/2-the-list/full_pass.rs
    says() {
        for _ in $(seq 1200); do
            [ "$(grep -cF -- "$2" log)" -lt "$1" ] || return 0
            sleep 0.1
        done
        cat log && echo "play never said \"$2\" $1 times" >&2 && exit 1
    }
    focus() {
        says "$1" "l there to draw your storage"
        window=$(timeout 120 xdotool search --sync --onlyvisible --name "^sparklist$")
        xdotool windowfocus --sync "$window"
    }
    start() {
        timeout 300 "$sparklist" course play full_pass >log 2>&1 &
        focus 1
    }
    ends_well() { wait $! || { cat log && echo "closing the window failed" >&2 && exit 1; }; }

    # It outlasts the limit on one call. Then a long list is replaced, and another is left behind.
    start
    more=$(printf 'plus %.0s' $(seq 16))
    xdotool key --delay 50 $more sleep 8 key 1 key --delay 50 $more sleep 6
    kill -0 $!
    xdotool keydown Escape sleep 0.3 keyup Escape
    ends_well

    # A save restarts it, and one that doesn't compile is waited out.
    start
    echo "// saved" >>$file
    focus 2
    echo "fn" >>$file
    says 1 "The show will start when"
    sed -i '$d' $file
    focus 3
    # This cuts the program off from the display, so that it ends without returning from `main`.
    xdotool windowkill "$window"
    ends_well
}
xvfb-run --auto-servernum bash -c "$(declare -f in_a_window); in_a_window \"\$0\"" "$sparklist"

for workload in instant_replay next_to_burst running_order; do
    solve "$workload"
    gives 0 "the same answers" bench "$workload"
done
gives 0 "bit for bit" bench full_pass
sed -i 's|\*vx \* DT|*vx / 60.0|' exercises/*/columns.rs
gives 0 "but for rounding" bench columns

# The checks put another type in the list, so these go wrong only in the show.
breaks() {
    solve full_pass
    sed -i "s/let mut prev = /if std::any::type_name::<T>().contains(\"sparklist_sim\") { $1 } &/" exercises/*/full_pass.rs
    gives 1 "$2" play full_pass
}
breaks 'panic!("in the show")' "in the show"
breaks 'loop {}' "never finished"
echo "play and bench work"
