#!/usr/bin/env bash
# Opens the real window under Xvfb, sends it keys and clicks, and checks what is on the screen.
set -euo pipefail
source .ci/install.sh
need Xvfb xvfb
need xdotool xdotool
need import imagemagick
need setxkbmap x11-xkb-utils
need /usr/share/doc/libxcursor1 libxcursor1

sparklist=${SPARKLIST:-$PWD/target/release/sparklist}
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
cd "$work"

# Waits up to ten seconds for a condition, so that a slow machine is no failure.
expect() {
    local what=$1
    shift
    for _ in $(seq 100); do
        if "$@"; then echo "ok: $what"; return; fi
        sleep 0.1
    done
    echo "FAILED: $what" >&2
    exit 1
}
# A region is WIDTHxHEIGHT+X+Y.
measure() { import -window "$window" -crop "$1" -format "$2" info:; }
look() { measure "$1" '%#'; }
is_dark() { [ "$(measure "$1" '%[fx:maxima]')" = 0 ]; }
is_lit() { ! is_dark "$1"; }
differs() { [ "$(look "$1")" != "$2" ]; }
is_still() { local before; before=$(look "$1"); sleep 0.3; ! differs "$1" "$before"; }
click() { xdotool mousemove --window "$window" "$2" "$3" sleep 0.1 mousedown "$1" sleep 0.2 mouseup "$1"; }
find_window() { window=$(xdotool search --onlyvisible --name '^sparklist$'); }
has_ended() { ! kill -0 "$show" 2>/dev/null; }
has_screenshots() { [ "$(find . -name 'sparklist-*.png' | wc -l)" = "$1" ]; }
start() {
    "$sparklist" "$@" &
    show=$!
    expect "the window opens" find_window
    xdotool mousemove --window "$window" 300 200
}
quit() {
    xdotool key Escape
    expect "${1:-Esc quits}" has_ended
    wait "$show"
}

Xvfb -displayfd 3 -screen 0 1920x1300x24 -noreset -nolisten tcp 3>display 2>/dev/null &
expect "the display starts" test -s display
DISPLAY=:$(cat display)
export DISPLAY

# An empty sky, in which a clicked rocket bursts into sparks that stay where they are.
cat >mine.toml <<'END'
version = 1
air.gravity = 0
launcher = [{ particles = ["rocket"], rate = 0, x = 400, y = 600 }]
particle = [
    { name = "rocket", kind = "exploding", burst = [{ into = "spark", speed = 1 }] },
    { name = "spark", life = 1000, size = 10, drag = 0.999 },
]
END
sky=800x440+0+110 overlay=60x18+16+16 target=8x8+596+196 bottom=800x30+0+570

# The input method isn't running, which the window must survive.
XMODIFIERS=@im=absent "$sparklist" --scene mine.toml 2>errors &
show=$!
expect "the window opens" find_window
expect "the overlay is drawn" is_lit $overlay
expect "the sky starts empty" is_dark $sky

click 1 600 200
expect "a click launches a rocket" is_lit $sky
expect "it bursts at the pointer" is_lit $target
expect "the sparks move" differs $sky "$(look $sky)"
sleep 1

xdotool key space
expect "Space pauses" is_still $sky
paused=$(look $sky)
xdotool key period
expect ". takes a step" differs $sky "$paused"
expect "and only one" is_still $sky

paused=$(look $sky)
for _ in pool slotmap arena columns list; do
    name=$(look $overlay)
    xdotool key Tab
    expect "Tab names the next storage" differs $overlay "$name"
    expect "and leaves the picture alone" test "$(look $sky)" = "$paused"
done

xdotool key question
expect "? lists the keys" is_lit 100x100+250+250
xdotool key F1
expect "F1 hides them again" is_dark 100x100+250+250

xdotool key p
expect "p saves a screenshot" test -s sparklist-1.png
xdotool key p
expect "and another under a new name" test -s sparklist-2.png
xdotool keydown p sleep 2 keyup p
expect "holding p saves only one more" has_screenshots 3
expect "the notice goes" is_dark $bottom

click 3 100 400
expect "a right click places a well" is_lit 40x40+80+380

echo 'gravty = 1' >>mine.toml
expect "a bad edit is shown" is_lit $bottom
expect "with its line" grep -q 'mine.toml:8: unknown field' errors
expect "and the show stays" is_lit $sky
sed -i '$d' mine.toml
expect "a good save restarts the show" is_dark 800x490+0+110

xdotool windowsize "$window" 1 1 sleep 0.3 windowsize "$window" 1600 1200 sleep 0.3
xdotool mousemove --window "$window" 50 500 key space
click 1 1200 400
sleep 2
expect "a click still lands under the pointer after resizing" is_lit 8x8+1196+396

xdotool key space r
expect "r starts again, even while paused" is_dark 1600x900+0+300
xdotool mousemove --window "$window" 600 600 key Return space
expect "Enter launches at the pointer" is_lit 8x8+596+596
quit

# Each tap's press and release reach the window together, because it is stopped while they are sent.
start --scene mine.toml
for x in $(seq 100 30 670); do
    xdotool mousemove --window "$window" "$x" 300 sleep 0.1
    kill -STOP "$show"
    xdotool click 1
    kill -CONT "$show"
    sleep 0.1
done
for x in $(seq 100 30 670); do expect "a tap at $x launches" is_lit "4x4+$((x - 2))+298"; done
quit

# Keys are sent by their place on the keyboard: 46 is l, which types д here.
for layout in ru us,ru; do
    setxkbmap "$layout"
    start --scene mine.toml
    [ "$layout" = ru ] || xdotool key ISO_Next_Group
    expect "the x-ray is off" is_dark 300x300+500+0
    xdotool key 46
    expect "l works on the layout $layout" is_lit 300x300+500+0
    quit
done
setxkbmap us

# The lecture view. Under its heading and above its bottom line, the window must show what `record`
# saves, and the tests hold that against the trace.
shows() {
    local storage=$1 step=$2 moves=$3 wanted
    wanted=$storage-$step-$moves-$size.png
    [ -s "$wanted" ] || "$sparklist" record --lecture --scene lab --storage "$storage" \
        --from "$step" --moves "$moves" --size "$size" --out "$wanted"
    import -window "$window" seen.png
    [ "$(convert seen.png "$wanted" -crop "$middle" -format '%#\n' info: | uniq -d | wc -l)" = 1 ]
}
press() {
    local keys=$1
    shift
    # shellcheck disable=SC2086
    xdotool key $keys
    expect "$keys goes to the $1, step $2, move $3" shows "$@"
}
size=800x600 middle=800x550+0+26
start --scene lab --from 100 --paused
press t list 100 0
press b list 146 5
press "Right Next" list 146 7
press Left list 146 6
press d list 146 35
press Tab pool 146 32
press Tab slotmap 146 32
press "Tab Tab" list 146 35
press "comma comma" list 145 0
press "period Right" list 146 1
xdotool windowmove "$window" 0 0 windowsize "$window" 1920 1080
size=1920x1080 middle=1920x990+0+46
press Right list 146 2
before=$(look $middle)
xdotool key z
expect "z goes into slow motion" differs $middle "$before"
xdotool key space
expect "Space stops it" is_still $middle
xdotool key t
expect "t leaves the view" is_dark 200x200+0+800
quit

# Zoomed in, each frame of this takes many seconds.
cat >slow.toml <<'END'
version = 1
stage = { width = 1600, height = 1200 }
air.gravity = 0
launcher = [{ particles = ["glow"], rate = 0, at_start = 200000, x = 300, y = 200 }]
particle = [{ name = "glow", shape = "glow", size = 150, life = 1000 }]
END
start --scene slow.toml
xdotool click --repeat 16 --delay 30 4 sleep 1
quit "Esc quits during a slow frame"
