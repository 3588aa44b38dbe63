#!/usr/bin/env bash
# Other platforms, from x86-64 Linux and with the oldest Rust: AArch64 draws the same frames, and
# the workspace compiles for Windows and macOS.
set -euo pipefail
source .ci/install.sh
source .ci/oldest-rust.sh
need qemu-aarch64 qemu-user
need aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu
need /usr/aarch64-linux-gnu/lib/libc.a libc6-dev-arm64-cross

# Nothing here is built twice.
export CARGO_INCREMENTAL=0

# This is `cargo check`, failing on the compiler's warnings: an import that only one platform uses is
# a sign of a missing implementation. Clippy's own lints change from one version to the next.
check() {
    cargo clippy --quiet --locked --workspace --all-targets --target "$1" -- -D warnings -A clippy::all
}

check x86_64-pc-windows-msvc
echo "compiles for Windows"

# minifb's build script compiles Objective-C, which takes Apple's compiler. Nothing is linked here,
# so `true` can stand in for it: that leaves the Objective-C unchecked, but none of the Rust.
CC_aarch64_apple_darwin=true AR_aarch64_apple_darwin=true SDKROOT=/ check aarch64-apple-darwin
echo "compiles for macOS"

# With CI set, a snapshot that is missing or differs is a failure. The file's other test has no
# hashes to compare, and takes minutes under the emulator.
CI=true CC_aarch64_unknown_linux_gnu=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" \
    cargo test --quiet --locked --package sparklist --test snapshots \
    --target aarch64-unknown-linux-gnu one_snapshot |
    tee "$CARGO_TARGET_DIR/snapshots.log"
grep -qF ' 1 passed' "$CARGO_TARGET_DIR/snapshots.log"
echo "the snapshots match on AArch64"
