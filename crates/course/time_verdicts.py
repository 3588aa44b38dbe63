#!/usr/bin/env python3
"""Times a watcher from the save of a right answer to the verdict on its screen (Linux, macOS).

    time_verdicts.py sparklist cargo              in a fresh clone of sparklist
    time_verdicts.py rustlings BINARY SOLUTIONS   in a folder made by `rustlings init`

It works through the whole course in watch mode, so it overwrites the exercises.
"""

import json
import os
import pty
import re
import select
import statistics
import subprocess
import sys
import termios
import time

runner, binary = sys.argv[1:3]
if runner == "sparklist":
    command, passed = [binary, "course"], "✓"

    def ask(*arguments):
        return subprocess.check_output([*command, *arguments], text=True)

    listed = json.loads(ask("list", "--json"))
    answers = [(entry["path"], ask("solution", entry["name"], "--reveal")) for entry in listed]
else:
    command, passed = [binary], "Exercise done"
    paths = re.findall(r'path = "exercises/(.*?)"', open("Cargo.toml").read())
    answers = [(f"exercises/{path}", open(f"{sys.argv[3]}/{path}").read()) for path in paths]

child, screen = pty.fork()
if child == 0:
    os.execvp(binary, command)
termios.tcsetwinsize(screen, (50, 120))


def wait_for(words):
    seen = b""
    while not re.search(words.encode(), seen):
        if not select.select([screen], [], [], 120)[0]:
            sys.exit(f"never saw {words!r} in:\n{seen.decode(errors='replace')}")
        seen += os.read(screen, 65536)


def settle():
    while select.select([screen], [], [], 0.25)[0]:
        os.read(screen, 65536)


if runner == "rustlings":
    wait_for("ENTER")
    os.write(screen, b"\n")

times = []
for path, answer in answers:
    # Wait until the starter has had its verdict, and the watcher is idle.
    wait_for(path if runner == "rustlings" else "✗|○")
    settle()
    start = time.perf_counter()
    with open(path, "w") as file:
        file.write(answer)
    wait_for(passed)
    times.append((time.perf_counter() - start, path))
    settle()
    os.write(screen, b"n" if len(times) < len(answers) else b"q")
os.waitpid(child, 0)

slowest, path = max(times)
median = statistics.median(seconds for seconds, _ in times)
print(f"{runner}: {len(times)} exercises, median {median:.3f} s, slowest {slowest:.3f} s ({path})")
