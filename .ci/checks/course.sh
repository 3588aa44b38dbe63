#!/usr/bin/env bash
# The exercises: starters match their sources and fail, right answers pass, wrong ones are named.
set -euo pipefail

sparklist=target/release/sparklist

"$sparklist" course generate --check
"$sparklist" course verify

# Every solution, check and play adapter.
cargo clippy --quiet --locked --package sparklist-exercises --features solved --examples -- -D warnings
