#!/usr/bin/env bash
# Advice on compiler errors: on a slip in any line of any solution, it never leads round a loop.
set -euo pipefail

cargo test --quiet --package sparklist-course --test course -- --ignored advice::
