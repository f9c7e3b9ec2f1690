#!/usr/bin/env python3
"""Prints Rust code that uses every documented item of this checkout, with its exact types.

    scripts/freeze_items.py > simulations/tests/release/items/NAME.rs

The code compiles for as long as those items keep their paths, signatures, fields, variants and
traits. It is made once, at a release, from rustdoc's JSON. See docs/releases.md.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

CRATES = ["parlor_protocol", "parlor_storage", "parlor_node"]
# Rustdoc's JSON is unstable, and names its format. Another may need changes here.
FORMAT = 57
# Rustdoc names a foreign item by the module that defines it, which is often private.
PRIVATE_MODULES = {
    "io::error": "io",
    "net::ip_addr": "net",
    "net::socket_addr": "net",
    "ops::deref": "ops",
    "ops::range": "ops",
    "ops::function": "ops",
    "panic::unwind_safe": "panic",
    "str::traits": "str",
    "iter::traits::collect": "iter",
    "iter::traits::iterator": "iter",
    "iter::traits::exact_size": "iter",
    "iter::traits::double_ended": "iter",
    "collections::btree::map": "collections",
    "collections::btree::set": "collections",
    "crossbeam_channel::channel": "crossbeam_channel",
    "crossbeam_channel::select": "crossbeam_channel",
    "serde_bytes::bytebuf": "serde_bytes",
    "serde_core": "serde",
    "rand_core": "rand",
}
# Programs can't name these, or gain nothing by it.
SKIPPED_TRAITS = {
    "Drop",
    "Freeze",
    "StructuralPartialEq",
    "UnsafeUnpin",
    "TrivialClone",
}

Json = Any
Origin = tuple[str, ...]


def document() -> dict[str, Json]:
    """Runs rustdoc. Only it gets RUSTC_BOOTSTRAP, which would have Cargo build everything again."""
    root = Path(__file__).resolve().parent.parent
    with tempfile.TemporaryDirectory() as folder:
        rustdoc = Path(folder, "rustdoc")
        flags = "-Z unstable-options --output-format json --document-hidden-items"
        rustdoc.write_text(f'#!/bin/sh\nRUSTC_BOOTSTRAP=1 exec rustdoc "$@" {flags}\n')
        rustdoc.chmod(0o755)
        command = ["cargo", "doc", "--locked", "--workspace", "--no-deps", "--lib"]
        environment = os.environ | {"RUSTDOC": str(rustdoc)}
        subprocess.run(command, cwd=root, env=environment, check=True)
    docs = root / os.environ.get("CARGO_TARGET_DIR", "target") / "doc"
    crates = {name: json.loads((docs / f"{name}.json").read_text()) for name in CRATES}
    for crate in crates.values():
        if crate["format_version"] != FORMAT:
            sys.exit(f"rustdoc wrote format {crate['format_version']}, not {FORMAT}")
    return crates


def variant(tagged: Json) -> tuple[str, Json]:
    """Takes apart one of the JSON's enums."""
    return (tagged, None) if isinstance(tagged, str) else next(iter(tagged.items()))


def is_hidden(item: Json) -> bool:
    return "doc(hidden)" in json.dumps(item["attrs"])


def is_exhaustive(item: Json) -> bool:
    return "non_exhaustive" not in item["attrs"]


class Unpromised(Exception):
    """A type that has no documented path."""


class Api:
    """The documented items, and the paths that lead to them."""

    def __init__(self, crates: dict[str, Json]) -> None:
        self.crates = crates
        self.defined: dict[Origin, tuple[Json, Json]] = {}
        for crate in crates.values():
            for key, summary in crate["paths"].items():
                if summary["crate_id"] == 0 and key in crate["index"]:
                    self.defined[tuple(summary["path"])] = crate, crate["index"][key]
        self.paths: dict[Origin, list[str]] = {}
        for name in crates:
            self.walk((name,), name)

    def walk(self, origin: Origin, path: str) -> None:
        crate, item = self.defined[origin]
        if is_hidden(item):
            return
        self.paths.setdefault(origin, []).append(path)
        if "module" in item["inner"]:
            self.walk_module(crate, item, path)

    def walk_module(self, crate: Json, module: Json, path: str) -> None:
        for key in module["inner"]["module"]["items"]:
            child = crate["index"][str(key)]
            use = child["inner"].get("use")
            if is_hidden(child):
                continue
            if use and use["is_glob"]:
                self.walk_module(crate, crate["index"][str(use["id"])], path)
                continue
            target, name = (use["id"], use["name"]) if use else (key, child["name"])
            self.walk(tuple(crate["paths"][str(target)]["path"]), f"{path}::{name}")


class Spelling:
    """Writes the types of one crate's JSON as Rust."""

    def __init__(self, api: Api, crate: Json) -> None:
        self.api = api
        self.crate = crate
        self.self_type = ""
        self.elided = "'_"
        # A type's own lifetimes, which are all spelled as 'static.
        self.fixed: list[str] = []

    def lifetime(self, name: str | None) -> str:
        if name is None or name == "'_":
            return self.elided
        return "'static" if name in self.fixed else name

    def path(self, path: Json, bindings: tuple[str, ...] = ()) -> str:
        origin = tuple(self.crate["paths"][str(path["id"])]["path"])
        if origin in self.api.paths:
            name = self.api.paths[origin][0]
        elif origin[0] in CRATES:
            raise Unpromised("::".join(origin))
        else:
            first = "std" if origin[0] in ("core", "alloc") else origin[0]
            name = "::".join([first, *origin[1:]])
            for private, public in PRIVATE_MODULES.items():
                name = name.replace(f"{private}::", f"{public}::")
        kind, arguments = variant(path["args"] or "none")
        if kind == "parenthesized":
            inputs = ", ".join(map(self.type, arguments["inputs"]))
            return f"{name}({inputs}){self.returns(arguments['output'])}"
        words: list[str] = []
        if kind == "angle_bracketed":
            words += map(self.argument, arguments["args"])
            for bound in arguments["constraints"]:
                equal = self.type(bound["binding"]["equality"]["type"])
                words.append(f"{bound['name']} = {equal}")
        return name + angled([*words, *bindings])

    def argument(self, argument: Json) -> str:
        kind, value = variant(argument)
        if kind == "lifetime":
            return self.lifetime(value)
        return self.type(value) if kind == "type" else str(value["expr"])

    def bounds(self, bounds: Json) -> str:
        words = []
        for kind, bound in map(variant, bounds):
            if kind == "trait_bound":
                maybe = "?" if bound["modifier"] == "maybe" else ""
                words.append(maybe + self.path(bound["trait"]))
            elif kind == "use":
                words.append(f"use<{', '.join(variant(one)[1] for one in bound)}>")
            else:
                words.append(self.lifetime(bound))
        return " + ".join(words)

    def type(self, tagged: Json) -> str:
        match variant(tagged):
            case "resolved_path", path:
                return self.path(path)
            case "generic", "Self":
                return self.self_type
            case "generic" | "primitive", name:
                return str(name)
            case "tuple", members:
                return f"({''.join(self.type(member) + ', ' for member in members)})"
            case "slice", member:
                return f"[{self.type(member)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", dyn:
                traits = [self.path(one["trait"]) for one in dyn["traits"]]
                return f"(dyn {' + '.join(filter(None, [*traits, dyn['lifetime']]))})"
            case "function_pointer", {"sig": signature}:
                inputs = ", ".join(self.type(one) for _, one in signature["inputs"])
                return f"fn({inputs}){self.returns(signature['output'])}"
            case "borrowed_ref", reference:
                lifetime = self.lifetime(reference["lifetime"])
                mutable = "mut " if reference["is_mutable"] else ""
                start = "&" if lifetime == "'_" else f"&{lifetime} "
                return start + mutable + self.type(reference["type"])
        sys.exit(f"this script can't spell {tagged}")

    def returns(self, output: Json) -> str:
        return f" -> {self.type(output)}" if output else ""

    def parameters(self, generics: Json) -> list[str]:
        if generics["where_predicates"]:
            sys.exit(f"this script can't spell {generics['where_predicates']}")
        words = []
        for parameter in generics["params"]:
            kind, detail = variant(parameter["kind"])
            if kind == "lifetime":
                words.append(parameter["name"])
            elif not detail["is_synthetic"]:
                words.append(f"{parameter['name']}: {self.bounds(detail['bounds'])}")
        return words


def angled(words: list[str]) -> str:
    return f"<{', '.join(words)}>" if words else ""


class Uses(Spelling):
    """The code that uses one item. Each function's name is left as `{}`."""

    def members(self, keys: Json) -> list[Json]:
        items = [self.crate["index"].get(str(key)) for key in keys]
        return [item for item in items if item and not is_hidden(item)]

    def of(self, path: str, item: Json) -> Iterator[str]:
        kind, inner = variant(item["inner"])
        self.self_type = path
        if kind == "function":
            yield self.call(path, inner, [])
        elif kind == "constant":
            yield f"const _: {self.type(inner['type'])} = {path};"
        elif kind == "type_alias":
            yield f"fn {{}}(it: {path}) -> {self.type(inner['type'])} {{ it }}"
        elif kind == "trait":
            yield from self.of_trait(path, inner)
        elif kind in ("struct", "enum"):
            self.fixed = self.parameters(inner["generics"])
            if not all(parameter.startswith("'") for parameter in self.fixed):
                sys.exit(f"{path} is generic, which this script can't spell")
            self.self_type = path + angled(["'static" for _ in self.fixed])
            if kind == "struct":
                yield from self.of_fields(path, item, inner["kind"])
            else:
                yield from self.of_enum(path, item, inner)
            yield from self.of_impls(path, inner["impls"])

    def call(self, path: str, function: Json, outer: list[str]) -> str:
        """A function with the same signature, which hands its arguments on."""
        generics = outer + self.parameters(function["generics"])
        inputs = function["sig"]["inputs"]
        types = [self.type(argument) for _, argument in inputs]
        if inputs and inputs[0][0] == "self" and types[0].startswith("&"):
            # What a method returns borrows from `self` alone.
            self.elided = "'s"
            types[0] = self.type(inputs[0][1])
            generics.insert(0, "'s")
        returns = self.returns(function["sig"]["output"])
        self.elided = "'_"
        names = "abcdefghijkl"[: len(types)]
        declared = ", ".join(f"{name}: {type}" for name, type in zip(names, types))
        start = "const fn" if function["header"]["is_const"] else "fn"
        body = f"{path}({', '.join(names)})"
        if function["header"]["is_async"]:
            start, body = "async fn", f"{body}.await"
        return f"{start} {{}}{angled(generics)}({declared}){returns} {{ {body} }}"

    def of_fields(self, path: str, item: Json, shape: Json) -> Iterator[str]:
        """Reads each field of a struct or a variant, and builds one if a program may."""
        kind, detail = variant(shape)
        keys = detail["fields"] if isinstance(detail, dict) else detail or []
        stripped = isinstance(detail, dict) and detail["has_stripped_fields"]
        fields = self.members(keys)
        types = [self.type(field["inner"]["struct_field"]) for field in fields]
        names = [f"f{number}" for number in range(len(fields))]
        pairs = "".join(
            f"{field['name']}: {name}, " for field, name in zip(fields, names)
        )
        if is_exhaustive(item) and not stripped and len(fields) == len(keys):
            declared = ", ".join(f"{name}: {type}" for name, type in zip(names, types))
            built = f"{path} {{ {pairs}}}" if fields else path
            if kind == "tuple":
                built = f"{path}({', '.join(names)})"
            yield f"fn {{}}({declared}) -> {self.self_type} {{ {built} }}"
        elif fields:
            checks = " ".join(
                f"let _: &{type} = {name};" for name, type in zip(names, types)
            )
            body = f"if let {path} {{ {pairs}.. }} = it {{ {checks} }}"
            yield f"fn {{}}(it: &{self.self_type}) {{ {body} }}"

    def of_enum(self, path: str, item: Json, enum: Json) -> Iterator[str]:
        variants = self.members(enum["variants"])
        arms = [f"{path}::{one['name']} {{ .. }}" for one in variants]
        for one in variants:
            shape = one["inner"]["variant"]["kind"]
            yield from self.of_fields(f"{path}::{one['name']}", one, shape)
        if is_exhaustive(item) and len(variants) == len(enum["variants"]):
            yield f"fn {{}}(it: {path}) {{ match it {{ {' | '.join(arms)} => () }} }}"

    def of_impls(self, path: str, keys: Json) -> Iterator[str]:
        traits: dict[str, list[str]] = {}
        for item in self.members(keys):
            impl = item["inner"]["impl"]
            members = self.members(impl["items"])
            if impl["trait"] is None:
                for member in members:
                    yield from self.of_member(path, member)
                continue
            name = impl["trait"]["path"].split("::")[-1]
            if impl["blanket_impl"] or impl["is_negative"] or name in SKIPPED_TRAITS:
                continue
            try:
                bindings = tuple(
                    f"{member['name']} = {self.type(member['inner']['assoc_type']['type'])}"
                    for member in members
                    if "assoc_type" in member["inner"]
                )
                bound = self.path(impl["trait"], bindings)
                declared = self.parameters(impl["generics"])
                lifetimes = [one for one in declared if one not in self.fixed]
                if lifetimes:
                    bound = f"for{angled(lifetimes)} {bound}"
                traits.setdefault(self.type(impl["for"]), []).append(bound)
            except Unpromised:
                continue
        # The compiler refuses a bound on a plain type that doesn't hold.
        for subject, bounds in traits.items():
            yield f"fn {{}}() where {subject}: {' + '.join(sorted(bounds))} {{ }}"

    def of_member(self, path: str, member: Json) -> Iterator[str]:
        kind, inner = variant(member["inner"])
        if kind == "function":
            yield self.call(f"{path}::{member['name']}", inner, [])
        else:
            yield f"const _: {self.type(inner['type'])} = {path}::{member['name']};"

    def of_trait(self, path: str, trait: Json) -> Iterator[str]:
        """Calls each method, and implements the trait with only those that it requires."""
        required = []
        for member in self.members(trait["items"]):
            function = member["inner"]["function"]
            self.self_type = "T"
            yield self.call(f"T::{member['name']}", function, [f"T: {path}"])
            if not function["has_body"]:
                self.self_type = "Self"
                signature = function["sig"]
                inputs = ", ".join(
                    f"{'self' if name == 'self' else '_'}: {self.type(type)}"
                    for name, type in signature["inputs"]
                )
                returns = self.returns(signature["output"])
                required.append(
                    f"fn {member['name']}({inputs}){returns} {{ loop {{ }} }}"
                )
        yield f"fn {{}}() {{ struct Own; impl {path} for Own {{ {' '.join(required)} }} }}"


def main() -> None:
    api = Api(document())
    print(
        "// Made by scripts/freeze_items.py, and never edited. It only has to compile."
    )
    count = 0
    for origin, paths in sorted(api.paths.items(), key=lambda entry: entry[1]):
        crate, item = api.defined[origin]
        print()
        for path in paths:
            print(f"use {path} as _;")
        for line in Uses(api, crate).of(paths[0], item):
            count += 1
            print(line.replace("{}", f"use{count}", 1))


if __name__ == "__main__":
    main()
