#!/usr/bin/env bash
# Installs from a git URL and from the packaged crates, with the oldest Rust, and uses each program
# once its sources are gone.
set -euo pipefail
source .ci/install.sh
source .ci/oldest-rust.sh
source .ci/helpers.sh
need jq jq
need xvfb-run xvfb
need xauth xauth
need xdotool xdotool
need /usr/lib/x86_64-linux-gnu/libXcursor.so.1 libxcursor1

# Cargo keeps its own clone of a git URL. A home of its own lets that be deleted too.
usual_home=${CARGO_HOME:-$HOME/.cargo}
export CARGO_HOME=$CARGO_TARGET_DIR/cargo-home
mkdir -p "$CARGO_HOME" "$usual_home/registry"
for shared in registry config.toml; do
    [ ! -e "$usual_home/$shared" ] || ln -sfn "$usual_home/$shared" "$CARGO_HOME/$shared"
done

# This tests what is packaged, and optimising it twice would take minutes.
export CARGO_PROFILE_RELEASE_OPT_LEVEL=0

# Cargo takes it that code from git never changes, and would reuse an earlier run's build of ours.
rm -rf "$CARGO_TARGET_DIR"/release/.fingerprint/sparklist*

publish "$scratch/source"
cd "$scratch"
cargo install --quiet --locked --git "file://$scratch/source" sparklist --root from-git

cd source
rm -f "$CARGO_TARGET_DIR"/package/*.crate
documented install.md package >"$scratch/package.sh"
sed -i "s|target/package|$CARGO_TARGET_DIR/package|" "$scratch/package.sh"
CARGO_TERM_QUIET=true CARGO_INSTALL_ROOT=$scratch/from-crates TMPDIR=$scratch bash -eu "$scratch/package.sh"
for crate in "$CARGO_TARGET_DIR"/package/*.crate; do
    tar -xOf "$crate" --wildcards '*/LICENSE' | cmp - LICENSE
    manifest=$(tar -xOf "$crate" --wildcards '*/Cargo.toml')
    for key in description license readme keywords categories rust-version; do
        grep -q "^$key = " <<<"$manifest" || fail "$crate has no $key"
    done
done

sparklist=$scratch/from-git/bin/sparklist
while read -r name path; do
    mkdir -p "$scratch/solved/${path%/*}"
    "$sparklist" course solution "$name" --reveal >"$scratch/solved/$path"
done < <(exercises "$sparklist")

cd "$scratch"
rm -rf source tmp.* "$CARGO_HOME/git"
mkdir "any folder"
cd "any folder"
for sparklist in "$scratch"/from-{git,crates}/bin/sparklist; do
    rm -f show.png
    "$sparklist" record --scene festival --steps 60 --out show.png
    [ "$(head -c 4 show.png | tail -c 3)" = PNG ]
    "$sparklist" compare --steps 10 >/dev/null
    "$sparklist" bench --workload churn --storage pool,c-pool --particles 1000 --runs 1 --json |
        jq --slurp --exit-status 'length == 2 and all(.step_ns_per_particle > 0)' >/dev/null
    xvfb-run --auto-servernum bash -euc '
        timeout 60 "$0" &
        window=$(timeout 60 xdotool search --sync --onlyvisible --name "^sparklist$")
        xdotool sleep 1 windowfocus --sync "$window" keydown Escape sleep 0.3 keyup Escape
        wait $!
    ' "$sparklist"
    echo "$sparklist works"
done

# The exercises are built by the learner's own rustc, which can be this old too.
XDG_CACHE_HOME=$scratch/cache "$sparklist" course grade ../solved --in-container --feedback . >grades.csv
grep -E '^solved: ([0-9]+) of \1 passed' solved.txt || fail "$(cat solved.txt)"
