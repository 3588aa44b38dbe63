# The tests, and real verdicts, on the three systems that learners use.
name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
      - run: cargo test --locked --no-fail-fast
      # For each exercise: the starter fails, the right answers pass, and the wrong ones are named.
      - name: Verdicts
        if: ${{ !cancelled() }}
        run: cargo course verify move_particle drop_long_list full_pass raw_pass swap_remove
