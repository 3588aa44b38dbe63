#!/usr/bin/env bash
# Runs the scripts in docs/teaching.md, and grades on a machine in trouble. With the argument
# `scale`, it compares the time that 30 and 300 students take instead.
set -euo pipefail
source .ci/install.sh
source .ci/helpers.sh
need jq jq
need unzip unzip
need zip zip
export XDG_CACHE_HOME=$scratch/cache

# The page's commands must also run on a kernel that can't confine. The students here are our own.
sparklist() {
    if [[ $2 = grade && $* != *--in-container* ]]; then set -- "$@" --in-container; fi
    "$program" "$@"
}
export program=${SPARKLIST:-$PWD/target/release/sparklist}
export -f sparklist

sparklist course solution walk --reveal >"$scratch/walk.rs"
cd "$scratch"

# `class FOLDER SIZE`. Files that are the same would be checked only once, so each gets its own line.
class() {
    for id in $(seq "$2"); do
        mkdir -p "$1/student-$id"
        { cat walk.rs && echo "// $id"; } >"$1/student-$id/walk.rs"
    done
}

if [ "${1:-}" = scale ]; then
    TIMEFORMAT='%R s on the clock, %U s + %S s of processor time'
    for size in 1 30 300; do
        class "class-$size" $size
        (cd "class-$size" && zip -qr "../class-$size.zip" .)
        echo -n "$size students: "
        time sparklist course grade --class "class-$size.zip" --chapter walk >grades.csv 2>/dev/null
        [ "$(grep -c ',1,1$' grades.csv)" = $size ] || fail "$(cat grades.csv)"
    done
    exit
fi

# The page grades chapter 2. One of the two students has left an exercise out.
while read -r name path; do
    mkdir -p "class/student-02/${path%/*}"
    (cd "$root" && sparklist course solution "$name" --reveal) >"class/student-02/$path"
done < <(cd "$root" && exercises sparklist | grep ' exercises/2-')
cp -R class/student-02 class/student-01
rm class/student-01/exercises/*/walk.rs
most=$(find class/student-02 -type f | wc -l)
points=$((most - 1))
follow() { documented teaching.md "$1" | bash -eu; }
totals() { sed '1d; s/.*,//' "$1" | xargs; }

publish teacher
cd teacher
for script in setup.sh run_autograder; do documented teaching.md $script >$script; done
follow archive
mkdir ../autograder
unzip -q autograder.zip -d ../autograder/source
cd ../autograder
cp -R ../class/student-01 submission
[ -x source/run_autograder ] && [ -f source/sparklist/crates/cli/Cargo.toml ] || fail "a bad archive"
here() { sed -E "/^(apt-get|curl|cargo install) /d; s|/autograder/|$PWD/|g; s|/root|$HOME|g" "$1"; }
# Chapter 2 needs no library, so one exercise builds all that it uses.
here source/setup.sh | sed '/course grade/s/$/ --chapter walk/' | bash >/dev/null
here source/run_autograder | CARGO_NET_OFFLINE=true bash
[ "$(jq -r '"\(.score)/\(.tests | length)"' results/results.json)" = "$points/$most" ] ||
    fail "$(cat results/results.json)"

documented teaching.md workflow | sed '1,/run: |/d; s/--chapter 2/--chapter walk,push_and_pop/' >step.sh
if GITHUB_STEP_SUMMARY=summary bash -e step.sh >log; then fail "the workflow passed a missing file"; fi
grep -F "Points 1/2" log
grep -F "the file is missing" summary
cp -R ../class/student-02/exercises submission
GITHUB_STEP_SUMMARY=summary bash -e step.sh | grep -F '{"totalPoints":2,"maxPoints":2}'
echo "the set-ups for Gradescope and GitHub work"

cd "$scratch"
mkdir canvas
for id in 1 2; do (cd class/student-0$id && zip -qr ../../canvas/student_${id}_9${id}_work.zip .); done
zip -qj submissions.zip canvas/*
printf '%s\n' 'Student,ID,SIS Login ID,Section,Lab 2 (7)' "Points Possible,,,,$most" B,2,b,S, A,1,a,S, >sheet.csv
follow class
[ "$(totals sheet-graded.csv)" = "$most $most $points" ] || fail "$(cat sheet-graded.csv)"
grep -qF "50%" report.html
[ "$(totals grades.csv)" = "$points $most" ] || fail "$(cat grades.csv)"
grep -F "the file is missing" feedback/student_1.txt
echo "a download becomes a sheet to upload"

# One student hands the starter back, and the other solves it.
cd teacher
follow private
follow own-tests
for student in ../class/*; do cp -R exercises/7-exam "$student/exercises"; done
cp ../private/7-exam/*/solution.rs ../class/student-02/exercises/7-exam/remove_repeats.rs
follow exam
[ "$(totals ../exam.csv)" = "0 1" ] || fail "$(cat ../exam.csv)"
echo "a private exercise is handed out and graded"

# A pause, as Ctrl-Z makes, that is longer than every time limit. It comes while a check is running.
cd "$scratch"
mkdir -p slow/one slow-private/10-test/01-wait
echo "task = 'Wait.'" >slow-private/10-test/01-wait/exercise.toml
echo 'pub fn check(_: u64) { exercise::wait() }' >slow-private/10-test/01-wait/check.rs
printf '// BEGIN SOLUTION\npub fn wait() {}\n// END SOLUTION\n' >slow-private/10-test/01-wait/solution.rs
echo 'pub fn wait() {
    std::fs::write("started", "").unwrap();
    std::thread::sleep(std::time::Duration::from_secs(2));
}' >slow/one/wait.rs
"$program" course grade slow/one --private slow-private --chapter wait --in-container >paused.csv &
started() { [ -n "$(find "$XDG_CACHE_HOME" /var/cache/sparklist -name started 2>/dev/null)" ]; }
until started; do kill -0 $! && sleep 0.05 || fail "the check never started"; done
kill -STOP $! && sleep 13 && kill -CONT $!
wait $!
[ "$(totals paused.csv)" = 1 ] || fail "$(cat paused.csv)"
echo "a pause changes no grade"

# A disk with less and less room. Right answers get a pass or no grade, and never a 0.
if unshare --map-root-user --mount true 2>/dev/null; then
    class small 2
    mkdir disk
    unshare --map-root-user --mount bash -euc '
        mount -t tmpfs tmpfs disk
        export XDG_CACHE_HOME=$PWD/disk
        sparklist course grade --class small --chapter walk >/dev/null
        used=$(df --output=used -k disk | tail -1)
        for free in 8192 2048 1024 512 128 16 0; do
            mount -o remount,size=$((used + free))k disk
            sparklist course grade --class small --chapter walk || echo "status $?"
        done' >full.log 2>full.err
    grep -q ',1,1$' full.log && grep -q 'status 1' full.log && ! grep ',0' full.log || fail "$(cat full.*)"
    grep -q "disk that holds .* is full" full.err || fail "$(cat full.err)"
    echo "a full disk gives no 0"
else
    echo "skipped the full disk: this system can't mount one"
fi
