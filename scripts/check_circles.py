#!/usr/bin/env python3
"""Fails if the files of a crate import each other in a circle, and names each circle.

    scripts/check_circles.py

A file depends on the files that define what its `use` lines name, through any re-exports, and on
whatever its code names by a path. A `pub use` is a dependency only if the file's own code
mentions the name too. Tests may import anything. This reads source as rustfmt lays it out.
"""

import re
import sys
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
USE = re.compile(r"^(pub\S* |pub\(in \S+ )?use ([^;]*);", re.MULTILINE)
DEFINITION = re.compile(r"\b(?:struct|enum|fn|trait|const|static|type) (\w+)")
COMMENT_OR_STRING = re.compile(r'//.*|"(?:\\.|[^"\\\n])*"')
VISIBILITY = re.compile(r"pub\(in [^)]*\)")
# A name that no `::` or `.` comes before, with the rest of the path that it starts.
MENTION = re.compile(r"(?<!::)(?<![.\w])\w+(?:::\w+)*")
INLINE_TESTS = "#[cfg(test)]\nmod tests {"
# These are known to be in a circle. What they take from their own folder isn't counted.
EXCUSED = [
    ROOT / "ui/src/cli/doctor/mod.rs",
    ROOT / "ui/src/cli/mod.rs",
]

# A path such as `records::Terms`, in parts. That of a crate's root is empty.
RustPath = tuple[str, ...]
Graph = dict[Path, set[Path]]


@dataclass(frozen=True)
class Import:
    path: RustPath
    # What the importing module calls it, or `*`.
    name: str
    is_reexport: bool


@dataclass(frozen=True)
class Module:
    file: Path
    imports: list[Import]
    defined: set[str]
    # What its code names, its `use` lines aside.
    mentioned: set[RustPath]


Crate = dict[RustPath, Module]


def branches(group: str) -> Iterator[str]:
    """Splits at the commas that are outside all braces."""
    depth = 0
    branch = ""
    for character in group + ",":
        if character == "," and depth == 0:
            if branch.strip():
                yield branch.strip()
            branch = ""
            continue
        if character == "{":
            depth += 1
        elif character == "}":
            depth -= 1
        branch += character


def leaves(tree: str) -> Iterator[str]:
    """Turns `a::{b, c::{self, d}}` into `a::b`, `a::c` and `a::c::d`."""
    prefix, brace, group = tree.partition("{")
    if not brace:
        yield tree
        return
    for branch in branches(group.removesuffix("}")):
        for leaf in leaves(branch):
            yield re.sub(r"::self\b", "", prefix + leaf)


def read_module(file: Path) -> Module:
    source = file.read_text(encoding="utf-8").partition(INLINE_TESTS)[0]
    imports = []
    for visibility, tree in USE.findall(source):
        for leaf in leaves(tree):
            spelled, _, alias = leaf.partition(" as ")
            path = tuple(spelled.split("::"))
            imports.append(Import(path, alias or path[-1], bool(visibility)))
    code = VISIBILITY.sub("", COMMENT_OR_STRING.sub("", USE.sub("", source)))
    mentioned = {tuple(path.split("::")) for path in MENTION.findall(code)}
    return Module(file, imports, set(DEFINITION.findall(source)), mentioned)


def read_crate(folder: Path) -> Crate:
    crate = {}
    for file in sorted(folder.rglob("*.rs")):
        path = file.relative_to(folder).with_suffix("").parts
        if path[-1] in ("mod", "lib", "main"):
            path = path[:-1]
        if "tests" not in path:
            crate[path] = read_module(file)
    return crate


def resolve(crate: Crate, user: RustPath, path: RustPath) -> RustPath | None:
    """The module that defines what `user` calls `path`, or None for another crate's."""
    if path[0] not in ("crate", "super", "self") and (*user, path[0]) not in crate:
        return None
    module = user
    for part in path:
        if part == "crate":
            module = ()
        elif part == "super":
            module = module[:-1]
        elif (*module, part) in crate:
            module = (*module, part)
        elif part not in ("self", "*"):
            return origin(crate, module, part)
    return module


def origin(crate: Crate, module: RustPath, name: str) -> RustPath | None:
    """The module that defines a name which `module` has, perhaps by importing it."""
    for imported in crate[module].imports:
        if imported.name == name:
            return resolve(crate, module, imported.path)
    for imported in crate[module].imports:
        if imported.name == "*":
            source = resolve(crate, module, imported.path)
            if source is not None and name in crate[source].defined:
                return source
    return module


def needs(module: Module) -> Iterator[RustPath]:
    """The paths that a module's own code may rely on."""
    names = {path[0] for path in module.mentioned}
    for imported in module.imports:
        if not imported.is_reexport or imported.name in names:
            yield imported.path
    for path in module.mentioned:
        if len(path) > 1:
            yield path


def dependencies(crate: Crate) -> Graph:
    graph: Graph = {module.file: set() for module in crate.values()}
    for path, module in crate.items():
        for needed in needs(module):
            source = resolve(crate, path, needed)
            if source is None or source == path:
                continue
            file = crate[source].file
            if not (module.file in EXCUSED and file.is_relative_to(module.file.parent)):
                graph[module.file].add(file)
    return graph


def shortest_circle(graph: Graph, start: Path) -> list[Path] | None:
    """The fewest files whose imports lead from `start` back to it."""
    trails = deque([[start]])
    seen = set()
    while trails:
        trail = trails.popleft()
        for file in sorted(graph[trail[-1]]):
            if file == start:
                return trail
            if file not in seen:
                seen.add(file)
                trails.append([*trail, file])
    return None


def circles(graph: Graph) -> Iterator[list[Path]]:
    """Enough circles to name every file that is in one."""
    named: set[Path] = set()
    for file in graph:
        if file not in named and (circle := shortest_circle(graph, file)):
            named.update(circle)
            yield circle


def main() -> int:
    status = 0
    for manifest in sorted(ROOT.glob("*/Cargo.toml")):
        crate = read_crate(manifest.parent / "src")
        for circle in circles(dependencies(crate)):
            names = [file.relative_to(ROOT).as_posix() for file in [*circle, circle[0]]]
            print("A circle of imports:", " -> ".join(names), file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
