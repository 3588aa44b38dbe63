#!/usr/bin/env bash
# Holes in the checks: every small change to a solution fails with an explanation, or is listed as
# equivalent.
set -euo pipefail

cargo xtask mutants
