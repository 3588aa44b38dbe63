#!/usr/bin/env bash
# The hecs peer gives the right particles, and the report can fill in every block of its page.
set -euo pipefail

cargo clippy -p sparklist-bench --features hecs --all-targets -- -D warnings
cargo test -p sparklist-bench --features hecs --test peers
cargo run -p sparklist-bench --example report -- --quick --runs 1
