#!/usr/bin/env bash
# Builds the book into target/book, and fails on anything in it that leads nowhere or is out of date.
# Then drives it in Chromium, and lints the workflows.
set -euo pipefail
source .ci/install.sh
need chromium chromium
need npm nodejs npm
need pdftotext poppler-utils

tools=$PWD/target/book-tools
export PATH=$PATH:$tools/bin
if ! hash mdbook lychee actionlint 2>/dev/null; then
    if ! command -v micromamba >/dev/null; then
        echo "error: install micromamba, or else mdbook, lychee and actionlint" >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$tools" --channel conda-forge \
        mdbook=0.5.2 lychee=0.23 actionlint=1.7
fi

status=0
fail() {
    echo "error: $1" >&2
    status=1
}

while read -r page; do
    grep -qF "](${page#docs/})" docs/SUMMARY.md || fail "$page is not in docs/SUMMARY.md"
done < <(find docs -name '*.md' ! -name SUMMARY.md)

# A link out of docs/ would break in the book, so pages name source files in code spans instead.
# Only the changelog may name one that has gone.
while IFS=: read -r page span; do
    [ -e "${span//\`/}" ] || fail "$page names $span, which doesn't exist"
done < <(grep -roE --include='*.md' --exclude=changelog.md '`(crates|exercises|docs|\.ci)/[a-z0-9_./-]+`' docs)

# Where rustup hasn't added WebAssembly, the oldest Rust has it.
cargo build --quiet --package sparklist-xtask
compiler=rustc
if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    compiler=$(source .ci/oldest-rust.sh >&2 && command -v rustc)
fi

# A warning, such as one for an unclosed tag, means that a page is not as it was meant to be.
said=$(RUSTC=$compiler target/debug/sparklist-xtask site 2>&1) || { echo "$said" >&2; exit 1; }
if grep -E 'WARN|ERROR|^warning' <<<"$said" >&2; then fail "the site's build has warnings"; fi

# The pages are checked both as they are in the book and as they are in a repository.
links() { lychee --offline --include-fragments --no-progress "$@"; }
links --root-dir "$PWD/target/book" --exclude-path '404\.html' 'target/book/**/*.html' ||
    fail "the book has a broken link"
links ./*.md 'docs/**/*.md' || fail "a Markdown page has a broken link"

cargo book --check || fail "a generated block is out of date"
actionlint .github/workflows/*.yml || fail "a workflow has a mistake"

cd crates/web/browser
npm ci --silent --no-audit --no-fund
npm run --silent prettier -- --check || fail "run \`npm run prettier -- --write\` in $PWD"
node --test --test-concurrency=2 --test-reporter=spec ./*.test.js || fail "the book fails in Chromium"
exit $status
