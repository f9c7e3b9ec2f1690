"""Check a built `parlor`: it plays a match on 127.0.0.1, stops, and finds its data again.

python3 scripts/play.py [--opponent PARLOR] COMMAND...
"""

import argparse
import json
import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# It is there only so that a broken program ends.
DEADLINE_SECONDS = 180
PASSWORD = "Mật-khẩu-1"
OUTCOMES = {"win": "wins", "draw": "draws", "loss": "losses"}

Event = dict[str, Any]


def require(holds: bool, claim: str, found: object) -> None:
    """Report a claim, and stop if it is false."""
    if not holds:
        raise SystemExit(f"FAILED: {claim}: {found}")
    print(f"ok: {claim}", flush=True)


@dataclass
class Process:
    """A running `parlor`."""

    child: subprocess.Popen[str]

    def line(self) -> str:
        """Read the next line that it prints."""
        line = self.child.stdout.readline() if self.child.stdout else ""
        if not line:
            raise SystemExit(f"FAILED: {self.child.args!r} ended or timed out")
        return line

    def send(self, cmd: str, **fields: object) -> None:
        """Give the API a command."""
        print(json.dumps({"cmd": cmd, **fields}), file=self.child.stdin, flush=True)

    def wait_for(self, *kinds: str) -> Event:
        """Skip to the API's next event of one of these kinds."""
        while True:
            event: Event = json.loads(self.line())
            if event["event"] in kinds:
                return event
            if event["event"] in ("error", "warning", "declined"):
                raise SystemExit(f"FAILED: waiting for {kinds}: {event}")

    def finish(self) -> None:
        """Close its input, and require that it ends well."""
        self.child.communicate()
        if self.child.returncode != 0:
            raise SystemExit(f"FAILED: {self.child.args!r}: {self.child.returncode}")


@dataclass
class Machine:
    """A program and its data folder."""

    program: list[str]
    home: Path

    @contextmanager
    def start(self, *arguments: str) -> Iterator[Process]:
        """Run it until the block ends, with discovery off."""
        self.home.mkdir(exist_ok=True)
        options = ["--data-dir", "Dữ liệu của tôi", "--lang", "en"]
        options += ["--no-mdns", "--listen", "127.0.0.1:0"]
        ours = {k: v for k, v in os.environ.items() if not k.startswith("PARLOR_")}
        with subprocess.Popen(
            [*self.program, *options, *arguments],
            cwd=self.home,
            env=ours | {"PARLOR_PASSWORD": PASSWORD},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as child:
            deadline = threading.Timer(DEADLINE_SECONDS, child.kill)
            deadline.start()
            try:
                yield Process(child)
            finally:
                deadline.cancel()
                child.kill()

    def register(self, name: str) -> None:
        """Create a bot's account."""
        with self.start("account", "create", name, "--bot") as process:
            process.finish()

    def board(self) -> list[Event]:
        """Read the bots' leaderboard from the disk."""
        with self.start("leaderboard", "--bots", "--format", "json") as process:
            rows: list[Event] = json.loads(process.line())
            process.finish()
        return rows


def play_match(api: Process) -> str:
    """Challenge the first player in the lobby, and return the outcome."""
    while (player := api.wait_for("player"))["status"] != "online":
        pass
    api.send("challenge", to=player["id"], game="tictactoe")
    while (event := api.wait_for("turn", "ended"))["event"] == "turn":
        api.send("move", cell=event["board"].index("."))
    return str(event["outcome"])


def play_2048(api: Process) -> Event:
    """Begin a game, and return the state that it is left in."""
    api.send("2048.new", size=4)
    state = api.wait_for("2048")
    for direction in ["left", "up", "right", "down"] * 3:
        api.send("2048.move", dir=direction)
        state = api.wait_for("2048")
    return state


def check(ours: Machine, theirs: Machine) -> None:
    """Run the whole check of `ours`."""
    ours.register("Thư")
    theirs.register("Robo")
    with theirs.start("bot", "--as", "Robo") as bot:
        address = next(word for word in bot.line().split() if "127.0.0.1:" in word)
        with ours.start("api", "--as", "Thư", "--peer", address) as api:
            player = api.wait_for("ready")["id"]
            outcome = play_match(api)
            require(outcome in OUTCOMES, "it plays a match to the end", outcome)
            saved = play_2048(api)
            # The two store the result, and each other's names, a moment apart.
            for _ in range(20):
                boards = ours.board(), theirs.board()
                if agree := len(boards[0]) == 2 and boards[0] == boards[1]:
                    break
                time.sleep(0.5)
            require(agree, "both running nodes have the same leaderboard", boards)
            api.finish()
    board = ours.board()
    counts = [row[OUTCOMES[outcome]] for row in board if row["id"] == player]
    require(counts == [1], "its leaderboard has the result after it stops", board)

    with ours.start("api", "--as", "Thư") as api:
        ready = api.wait_for("ready")
        require(ready["id"] == player, "it signs in again", ready)
        # The game was begun without undo, so this only shows it.
        api.send("2048.undo")
        state = api.wait_for("2048")
        same = all(state[key] == saved[key] for key in ("board", "score", "steps"))
        require(same and saved["steps"] > 0, "its game of 2048 was saved", state)
        # This time the other side dials.
        with theirs.start("bot", "--as", "Robo", "--peer", ready["listen"][0]):
            outcome = play_match(api)
        require(outcome in OUTCOMES, "it plays a peer that dials it", outcome)
        api.child.kill()
    board = ours.board()
    rows = [row for row in board if row["id"] == player]
    played = sum(row[column] for row in rows for column in OUTCOMES.values())
    require(played == 2, "it has both results after being killed", board)


def main() -> None:
    """Check the program that the arguments name."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--opponent", help="another parlor (default: the same one)")
    parser.add_argument("command", nargs="+", help="the words that run parlor")
    arguments = parser.parse_args()

    def anywhere(words: list[str]) -> list[str]:
        return [os.path.abspath(w) if os.path.isfile(w) else w for w in words]

    ours = anywhere(arguments.command)
    theirs = anywhere([arguments.opponent]) if arguments.opponent else ours
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        check(Machine(ours, Path(folder, "a")), Machine(theirs, Path(folder, "b")))


if __name__ == "__main__":
    main()
