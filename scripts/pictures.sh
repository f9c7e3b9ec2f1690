#!/usr/bin/env bash
# Makes the README's pictures by playing the real game on 127.0.0.1.
#
#   scripts/pictures.sh target/release/parlor
#
# Needs tmux, xvfb, xauth, xterm, imagemagick and the DejaVu fonts.
set -euo pipefail

parlor=$(realpath "${1:?usage: pictures.sh PARLOR}")
pictures=$(dirname "$(realpath "$0")")/../docs/pictures
work=$(mktemp -d)
hub=127.0.0.1:27391
export LC_ALL=C.UTF-8 COLORTERM=truecolor PARLOR_PASSWORD='Pictures-0nly'
unset NO_COLOR COLORFGBG

mux() { tmux -u -f /dev/null -S "$work/tmux" "$@"; }
trap 'mux kill-server; sleep 1; rm -rf "$work"' EXIT

# start NAME ARGUMENT...
start() {
  mux new -d -s "$1" -x 80 -y 24 "$parlor" --no-mdns --data-dir "$work/$1" "${@:2}"
}

sees() { mux capture-pane -p -t "$1:" | grep -qE "$2"; }

await() {
  for _ in {1..600}; do
    sees "$@" && return
    sleep 0.1
  done
  echo "pictures.sh: $1 never showed '$2'" >&2
  exit 1
}

# press NAME KEY...
press() {
  for key in "${@:2}"; do
    # The game ignores a control that has just appeared, and the second half of a double press.
    sleep 0.5
    mux send-keys -t "$1:" "$key"
  done
}

register() {
  await "$1" Register
  press "$1" r "$1" Tab "$PARLOR_PASSWORD" Tab "$PARLOR_PASSWORD" Enter
  await "$1" Lobby
}

# picture NAME FILE
picture() {
  sleep 1
  mux capture-pane -e -N -p -t "$1:" | head -c -1 >"$work/screen"
  # shellcheck disable=SC2016 # The inner shell expands these.
  xvfb-run -a xterm -fa 'DejaVu Sans Mono' -fs 11 -geometry 80x24 -b 0 -bg '#1a1b20' -e sh -c \
    'printf "\033[?25l"; cat "$0"; sleep 2; import -window "$WINDOWID" -strip "PNG8:$1"' \
    "$work/screen" "$pictures/$2.png"
}

mkdir -p "$pictures"
mux start-server \; set -g exit-empty off \; set -g status off \; set -g escape-time 0
start Thư --listen "$hub"
start Long --listen 127.0.0.1:0 --peer "$hub"
await Long 'Connected to'
picture Long home

register Thư
register Long
await Thư online
press Thư Enter Enter
await Long challenges
press Long y
await Thư "Your move|Long's move"
players=(Thư Long)
sees Thư 'Your move' || players=(Long Thư)
turn=0
for cell in 5 2 1 9 7 4; do
  press "${players[turn++ % 2]}" "$cell"
done
press "${players[1]}" Tab 'I saw that too late' Enter Escape
press "${players[0]}" Up Up Right Right
picture "${players[0]}" tictactoe
press "${players[0]}" Enter
press Thư Escape

# Hints play a game worth showing.
press Thư o n Enter
for _ in {1..260}; do
  mux send-keys -t Thư: i
  await Thư '[←→↑↓] (left|right|up|down)'
  hint=$(mux capture-pane -p -t Thư: | grep -oE '[←→↑↓] (left|right|up|down)' | cut -d' ' -f2)
  mux send-keys -t Thư: "${hint^}"
  sleep 0.05
done
picture Thư 2048
press Thư x Escape

for number in {1..7}; do
  "$parlor" --data-dir "$work/Bot$number" account create "Bot$number" --bot >/dev/null
  start "Bot$number" --listen 127.0.0.1:0 --peer "$hub" bot --as "Bot$number" --tournaments
done
press Thư t n Right Tab Right Enter
await Thư 'Entrants \(8\)'
press Thư s
await Thư 'you play'
sleep 10
picture Thư knockout
