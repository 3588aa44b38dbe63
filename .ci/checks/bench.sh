#!/usr/bin/env bash
# The hecs peer gives the right particles, the report can fill in every block of its pages, and a
# second run is compared with the first. Nothing here depends on what the times are.
set -euo pipefail

cargo clippy -p sparklist-bench --features hecs --all-targets -- -D warnings
cargo test -p sparklist-bench --features hecs --test bench peers::
cargo run -p sparklist-bench --example report -- --quick --runs 1
cargo xtask performance --quick --runs 1 | grep 'of the same build on the same machine'
