#!/usr/bin/env bash
# The exercises: starters match their sources and fail, right answers pass, wrong ones are named.
set -euo pipefail
source .ci/install.sh
need valgrind valgrind

sparklist=target/release/sparklist
content=crates/curriculum/content

"$sparklist" course generate --check
"$sparklist" course verify

# Cargo doesn't see these files, so neither do `cargo fmt` and `cargo clippy`.
find "$content" -name '*.rs' | while read -r file; do
    rustfmt --edition 2024 <"$file" | diff -u "$file" -
done
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for solution in "$content"/*/*/solution.rs; do
    if ! grep -q '^crates' "$(dirname "$solution")/exercise.toml"; then
        clippy-driver --edition 2024 --crate-type lib --emit metadata --out-dir "$scratch" \
            -D warnings "$solution"
    fi
done

cargo test --quiet --package sparklist-course --test valgrind -- --ignored
