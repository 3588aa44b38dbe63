#!/usr/bin/env bash
# The debugger: every solution and listed answer still compiles with probes in it, the right ones
# still pass, and at least 90% of the wrong ones get a quoted line.
set -euo pipefail

cargo xtask lines --only-answers
