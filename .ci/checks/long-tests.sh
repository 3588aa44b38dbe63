#!/usr/bin/env bash
# The tests that `cargo test` leaves out, because they are long or need valgrind.
set -euo pipefail
source .ci/install.sh
need valgrind valgrind

cargo test --quiet --tests -- --ignored
