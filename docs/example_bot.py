"""A Parlor bot that accepts every challenge. Its arguments go to `parlor api`.

export PARLOR_PASSWORD='Choose-1-of-your-own'
parlor account create Robo --bot
python3 example_bot.py --as Robo
"""

import json
import random
import subprocess
import sys
from typing import Any


def reply(event: dict[str, Any]) -> dict[str, Any] | None:
    """Return the command that answers an event, if it needs one."""
    match event["event"]:
        case "invited":
            return {"cmd": "accept", "invite": event["invite"]}
        case "turn":
            free = [cell for cell, mark in enumerate(event["board"]) if mark == "."]
            return {"cmd": "move", "cell": random.choice(free)}
        case "show":
            return {"cmd": "answer", "text": event["sequence"]}
        case "ended":
            print(event["outcome"], flush=True)
        case "error" | "warning":
            print(event["message"], file=sys.stderr)
    return None


def main() -> int:
    """Run a node until it stops. Closing its stdin, as leaving does, stops it."""
    api, pipe = ["parlor", "api", *sys.argv[1:]], subprocess.PIPE
    with subprocess.Popen(api, stdin=pipe, stdout=pipe, encoding="utf-8") as node:
        for line in node.stdout or []:
            if command := reply(json.loads(line)):
                print(json.dumps(command), file=node.stdin, flush=True)
    return node.returncode


if __name__ == "__main__":
    sys.exit(main())
