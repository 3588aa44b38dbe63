# Sourced by the checks. Puts the oldest Rust that the project supports first on the path, with the
# standard libraries of four other platforms. Set OLDEST_RUST to use a toolchain that you have.
oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml)
OLDEST_RUST=${OLDEST_RUST:-$PWD/target/rust-$oldest}
if [ ! -d "$OLDEST_RUST/lib/rustlib/wasm32-unknown-unknown" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "error: install micromamba, or set OLDEST_RUST to the folder of Rust $oldest" >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$OLDEST_RUST" --channel conda-forge "rust=$oldest" \
        rust-std-{aarch64-unknown-linux-gnu,x86_64-pc-windows-msvc,aarch64-apple-darwin}="$oldest" \
        rust-std-wasm32-unknown-unknown="$oldest"
fi
export PATH=$OLDEST_RUST/bin:$PATH CARGO_TARGET_DIR=$PWD/target/oldest-rust
unset RUSTC CARGO
rustc --version | grep -F "rustc $oldest"
