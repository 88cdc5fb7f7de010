#!/usr/bin/env python3
"""Writes Rust code that uses every public item of a release's library crates. Usage: released_api.py COMMIT

The code goes to crates/released/tests/api/vVERSION.rs. It stops compiling when an item is removed
or changes its signature. Enums may gain variants. The items are read from rustdoc's JSON output, an unstable format.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

REPOSITORY = Path(__file__).resolve().parent.parent
FORMAT_VERSION = 57
# Auto traits that callers cannot name, or that change with every private field.
IGNORED_TRAITS = {"Freeze", "UnsafeUnpin", "UnwindSafe", "RefUnwindSafe", "StructuralPartialEq", "TrivialClone"}
# rustdoc gives the place where another crate defines an item, which is often private. These are the public places.
FOREIGN_PREFIXES = {
    "core::sync::atomic": "std::sync::atomic",
    "serde_core::de": "serde::de",
    "serde_core": "serde",
    "clap_builder::builder": "clap::builder",
    "clap_builder": "clap",
    "rmcp::model": "rmcp::model",
    "http::status": "axum::http",
    "http::uri": "ureq::http",
    "axum_core::response": "axum::response",
    "axum_core::extract": "axum::extract",
    "ureq::config::typestate": "ureq::typestate",
    "ureq::config": "ureq::config",
    "jiff::civil": "jiff::civil",
    "jiff::tz": "jiff::tz",
    "rustls::crypto": "rustls::crypto",
}


def variant_of(tagged: Json | str) -> tuple[str, Any]:
    """The name and content of one of rustdoc's enums."""
    return (tagged, None) if isinstance(tagged, str) else next(iter(tagged.items()))


def angled(parts: list[str]) -> str:
    return f"<{', '.join(parts)}>" if parts else ""


class Crate:
    def __init__(self, document: Json, public_paths: dict[str, str]) -> None:
        """`public_paths` is shared by all crates. It maps where an item is defined to a path that callers can use."""
        if document["format_version"] != FORMAT_VERSION:
            sys.exit(f"rustdoc wrote format {document['format_version']}, and this script reads {FORMAT_VERSION}.")
        self.document, self.public_paths = document, public_paths
        root = self.item(document["root"])
        self.name: str = root["name"]
        self.exports = sorted(self.exports_of(root, self.name))
        for path, item_id in self.exports:
            if str(item_id) in document["index"]:
                public_paths.setdefault(self.defined_at(item_id), path)

    def item(self, item_id: int) -> Json:
        return dict(self.document["index"][str(item_id)])

    def defined_at(self, item_id: int) -> str:
        return "::".join(self.document["paths"][str(item_id)]["path"])

    def exports_of(self, module: Json, prefix: str) -> Iterator[tuple[str, int]]:
        for item in map(self.item, module["inner"]["module"]["items"]):
            use = item["inner"].get("use")
            if use and use["is_glob"]:
                yield from self.exports_of(self.item(use["id"]), prefix)
                continue
            name, item_id = (use["name"], use["id"]) if use else (item["name"], item["id"])
            target = self.document["index"].get(str(item_id))
            if target and "module" in target["inner"]:
                yield from self.exports_of(target, f"{prefix}::{name}")
            else:
                yield f"{prefix}::{name}", item_id

    def path_of(self, item_id: int) -> str:
        place = self.defined_at(item_id)
        crate, module, *_, name = [*place.split("::"), place.split("::")[-1]]
        if crate.startswith("afore_"):
            # A type that is public but not exported cannot be named, only inferred.
            return self.public_paths.get(place, "_")
        for prefix, public in FOREIGN_PREFIXES.items():
            if place.startswith(f"{prefix}::"):
                return f"{public}::{name}"
        return f"std::{module}::{name}" if crate in {"core", "alloc", "std"} else f"{crate}::{name}"


class Syntax:
    """Spells types as Rust source. `own` stands for `Self`, and `elided` for each lifetime that was left out."""

    def __init__(self, crate: Crate, own: str = "Self", elided: str = "'_") -> None:
        self.crate, self.own, self.elided = crate, own, elided

    def lifetime(self, name: str | None) -> str:
        return self.elided if name in {None, "'_"} else str(name)

    def type(self, tagged: Json | None) -> str:
        match variant_of(tagged or {"tuple": []}):
            case "resolved_path", path:
                return self.path(path)
            case "generic" | "primitive", name:
                return {"Self": self.own, "never": "!"}.get(name, str(name))
            case "borrowed_ref", reference:
                target = self.type(reference["type"])
                target = f"({target})" if " + " in target and target.startswith(("dyn", "impl")) else target
                lifetime = f"{self.lifetime(reference['lifetime'])} ".replace("'_ ", "")
                return f"&{lifetime}{'mut ' * reference['is_mutable']}{target}"
            case "tuple", members:
                return f"({', '.join(map(self.type, members))}{',' * (len(members) == 1)})"
            case "slice", element:
                return f"[{self.type(element)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case kind, content:
                return self.trait_type(kind, content)

    def trait_type(self, kind: str, content: Any) -> str:  # noqa: ANN401
        if kind == "impl_trait":
            return f"impl {self.bounds(content)}"
        if kind == "dyn_trait":
            lifetimes = [self.lifetime(content["lifetime"])] if content["lifetime"] else []
            return "dyn " + " + ".join([*map(self.quantified, content["traits"]), *lifetimes])
        if kind == "qualified_path":
            owner, trait = self.type(content["self_type"]), content["trait"]
            return (
                f"<{owner} as {self.path(trait)}>::{content['name']}"
                if trait and trait["path"]
                else f"{owner}::{content['name']}"
            )
        if kind == "function_pointer":
            return "fn" + self.call([member for _, member in content["sig"]["inputs"]], content["sig"]["output"])
        raise ValueError(f"This script cannot spell a type of the kind {kind}.")

    def call(self, inputs: list[Json], output: Json | None) -> str:
        inner = Syntax(self.crate, self.own)
        return f"({', '.join(map(inner.type, inputs))})" + (f" -> {inner.type(output)}" if output else "")

    def path(self, path: Json, bindings: tuple[str, ...] = ()) -> str:
        name = self.crate.path_of(path["id"])
        kind, given = variant_of(path["args"] or {"angle_bracketed": {"args": [], "constraints": []}})
        if kind == "parenthesized":
            return name + self.call(given["inputs"], given["output"])
        parts = [
            self.lifetime(part["lifetime"]) if "lifetime" in part else self.type(part["type"]) for part in given["args"]
        ]
        parts += [f"{part['name']} = {self.type(part['binding']['equality']['type'])}" for part in given["constraints"]]
        return name if name == "_" else name + angled([*parts, *bindings])

    def quantified(self, bound: Json) -> str:
        lifetimes = angled([parameter["name"] for parameter in bound["generic_params"]])
        return (
            f"for{lifetimes} " * bool(lifetimes) + "?" * (bound.get("modifier") == "maybe") + self.path(bound["trait"])
        )

    def bounds(self, bounds: list[Json]) -> str:
        return " + ".join(
            self.quantified(content) if kind == "trait_bound" else self.lifetime(content)
            for kind, content in map(variant_of, bounds)
            if kind != "use"
        )

    def parameters(self, *generics: Json) -> list[str]:
        """The declarations of the named generic parameters, lifetimes first, with their `where` bounds moved in."""
        bounds: dict[str, list[Json]] = {}
        for group in generics:
            for parameter in group["params"]:
                details = parameter["kind"].get("type", {})
                if not details.get("is_synthetic"):
                    bounds[parameter["name"]] = list(details.get("bounds", []))
            for predicate in (predicate["bound_predicate"] for predicate in group["where_predicates"]):
                # Derived and auto traits also repeat bounds on concrete types, which need no declaring.
                bounds.get(predicate["type"].get("generic"), []).extend(predicate["bounds"])
        declared = [f"{name}: {self.bounds(own)}" if own else name for name, own in bounds.items()]
        return sorted(declared, key=lambda text: not text.startswith("'"))


def names_of(parameters: list[str]) -> list[str]:
    return [parameter.split(":")[0] for parameter in parameters]


def check(parameters: list[str], rest: str, qualifier: str = "") -> str:
    """A function that is never called. It declares the lifetimes that were made up for elided ones."""
    lifetimes = [name for name in ("'own", "'this") if name in rest]
    return f"const _: () = {{ {qualifier}fn check{angled([*lifetimes, *parameters])}{rest} }};"


def function_check(crate: Crate, path: str, function: Json, own: str = "Self", outer: tuple[Json, ...] = ()) -> str:
    syntax, signature, header = Syntax(crate, own), function["sig"], function["header"]
    inputs, output = [syntax.type(member) for _, member in signature["inputs"]], syntax.type(signature["output"])
    if inputs and signature["inputs"][0][0] == "self" and inputs[0].startswith("&") and not inputs[0].startswith("&'"):
        # What a method returns borrows from `self`. A plain function has to say so.
        borrowing = Syntax(crate, own, "'this").type(signature["output"])
        if borrowing != output:
            inputs[0], output = f"&'this {inputs[0][1:]}", borrowing
    parameters = syntax.parameters(*outer, function["generics"])
    if not (function["generics"]["params"] or header["is_async"] or header["is_const"] or "impl " in output):
        quantifier = "for<'borrow> " * ("'this" in output)
        pointer = f"{quantifier}fn({', '.join(inputs)}) -> {output}".replace("'this", "'borrow")
        return (
            check(parameters, f"() {{ let _: {pointer} = {path}; }}")
            if parameters or "'own" in own
            else f"const _: {pointer} = {path};"
        )
    types = angled([name for name in names_of(syntax.parameters(function["generics"])) if not name.startswith("'")])
    arguments = [f"a{index}" for index in range(len(inputs))]
    call = f"{path}{'::' * bool(types)}{types}({', '.join(arguments)}){'.await' * header['is_async']}"
    declared = ", ".join(f"{name}: {member}" for name, member in zip(arguments, inputs, strict=True))
    qualifier = "async " * header["is_async"] + "const " * header["is_const"]
    return check(parameters, f"({declared}) -> {output} {{ {call} }}", qualifier)


def literal_check(syntax: Syntax, parameters: list[str], path: str, fields: list[Json]) -> str:
    """Builds a struct or a variant from all its fields."""
    values = (f"{field['name']}: any::<{syntax.type(field['inner']['struct_field'])}>()" for field in fields)
    return check(parameters, f"() -> {syntax.own} {{ {path} {{ {', '.join(values)} }} }}")


def shape_checks(syntax: Syntax, parameters: list[str], path: str, item: Json, shape: Json | str) -> Iterator[str]:
    """The fields of a struct or a variant, and its literal if callers can write one."""
    kind, content = variant_of(shape)
    ids = content if kind == "tuple" else content["fields"] if content else []
    fields = [syntax.crate.item(field_id) for field_id in ids if field_id is not None]
    is_closed = (
        None in ids
        or "non_exhaustive" in item["attrs"]
        or (kind != "tuple" and content and content["has_stripped_fields"])
    )
    if not is_closed:
        yield literal_check(syntax, parameters, path, fields)
        if kind == "tuple" or not content:
            yield check(
                parameters, f"() -> {syntax.own} {{ {path}{'(' + 'any(), ' * len(fields) + ')' if content else ''} }}"
            )
    if fields and "struct" in item["inner"]:
        reads = (
            f"let _: *const {syntax.type(field['inner']['struct_field'])} = &raw const value.{field['name']};"
            for field in fields
        )
        yield check(parameters, f"(value: &{syntax.own}) {{ {' '.join(reads)} }}")


def impl_checks(crate: Crate, impl_ids: list[int]) -> Iterator[str]:
    traits: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for block in (crate.item(impl_id)["inner"]["impl"] for impl_id in impl_ids):
        if (
            block["blanket_impl"]
            or block["is_negative"]
            or (block["trait"] and block["trait"]["path"].split("::")[-1] in IGNORED_TRAITS)
        ):
            continue
        own = Syntax(crate, elided="'own").type(block["for"])
        syntax, members = Syntax(crate, own, "'own"), [crate.item(member) for member in block["items"]]
        if block["trait"]:
            types = (member for member in members if "assoc_type" in member["inner"])
            bindings = tuple(
                f"{member['name']} = {syntax.type(member['inner']['assoc_type']['type'])}" for member in types
            )
            traits.setdefault((own, tuple(syntax.parameters(block["generics"]))), []).append(
                syntax.path(block["trait"], bindings)
            )
        else:
            yield from member_checks(crate, f"<{own}>", own, members, (block["generics"],))
    for (own, parameters), names in traits.items():
        bounds = " + ".join(sorted(names))
        declared = ["'own"] * ("'own" in bounds) + list(parameters)
        types_given = angled([*(name for name in names_of(declared) if not name.startswith("'")), own])
        yield check(
            list(parameters),
            f"() {{ fn has{angled([*declared, f'Own: ?Sized + {bounds}'])}() {{}} has::{types_given}(); }}",
        )


def member_checks(
    crate: Crate, prefix: str, own: str, members: list[Json], outer: tuple[Json, ...] = ()
) -> Iterator[str]:
    for member in members:
        kind, content = variant_of(member["inner"])
        if kind == "function":
            yield function_check(crate, f"{prefix}::{member['name']}", content, own, outer)
        elif kind == "assoc_const":
            yield f"const _: {Syntax(crate, own).type(content['type'])} = {prefix}::{member['name']};"


def trait_checks(crate: Crate, path: str, trait: Json) -> Iterator[str]:
    """Implements the trait with only its required methods, then uses all of them."""
    syntax, members = Syntax(crate), [crate.item(member) for member in trait["items"]]
    parameters = syntax.parameters(trait["generics"])
    named, methods = path + angled(names_of(parameters)), []
    if any("function" not in member["inner"] for member in members):
        # No stand-in can be made up for an associated type or constant, so only the release's own types are checked.
        yield from impl_checks(crate, trait["implementations"])
        return
    for member in members:
        if not (function := member["inner"]["function"])["has_body"]:
            inputs = ", ".join(
                f"{'self' if name == 'self' else '_'}: {syntax.type(given)}"
                for name, given in function["sig"]["inputs"]
            )
            generics = angled(syntax.parameters(function["generics"]))
            methods.append(
                f"fn {member['name']}{generics}({inputs}) -> {syntax.type(function['sig']['output'])} {{ any() }}"
            )
    yield "const _: () = {"
    yield f"    #[derive(Debug)] struct Custom; impl{angled(parameters)} {named} for Custom {{ {' '.join(methods)} }}"
    yield from (
        f"    {line}" for line in member_checks(crate, f"<Custom as {named}>", "Custom", members, (trait["generics"],))
    )
    yield "};"
    if trait["is_dyn_compatible"]:
        yield check(parameters, f"(_: &dyn {named}) {{}}")
    yield from impl_checks(crate, trait["implementations"])


def item_checks(crate: Crate, path: str, item: Json) -> Iterator[str]:
    kind, content = variant_of(item["inner"])
    if kind == "function":
        yield function_check(crate, path, content)
    elif kind in {"constant", "static"}:
        yield check([], f"() {{ let _: &{Syntax(crate).type(content['type'])} = &{path}; }}")
    elif kind == "trait":
        yield from trait_checks(crate, path, content)
    elif kind != "macro":
        parameters = Syntax(crate).parameters(content["generics"])
        syntax = Syntax(crate, path + angled(names_of(parameters)))
        if kind == "type_alias":
            yield check(parameters, f"(value: {syntax.own}) -> {syntax.type(content['type'])} {{ value }}")
        elif kind == "struct":
            yield from shape_checks(syntax, parameters, path, item, content["kind"])
        for variant in map(crate.item, content.get("variants", [])):
            yield from shape_checks(
                syntax, parameters, f"{path}::{variant['name']}", variant, variant["inner"]["variant"]["kind"]
            )
        yield from impl_checks(crate, content.get("impls", []))


def source_for(documents: list[Json], commit: str) -> str:
    public_paths: dict[str, str] = {}
    lines = [f"//! Every public item at commit {commit}. Written by `scripts/released_api.py`; never edit it.", ""]
    lines += ["fn any<T>() -> T { unreachable!() }"]
    for crate in [Crate(document, public_paths) for document in documents]:
        for path, item_id in crate.exports:
            lines += ["", f"use {path} as _;"]
            if str(item_id) in crate.document["index"]:
                lines += item_checks(crate, path, crate.item(item_id))
    # The prelude's names keep the lines readable.
    source = "\n".join(lines) + "\n"
    for module in ("option::Option", "string::String", "vec::Vec", "boxed::Box"):
        source = source.replace(f"std::{module}", module.split("::")[1])
    return source


def document(commit: str) -> list[Json]:
    """Runs rustdoc on a copy of the commit."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit], cwd=REPOSITORY, check=True, capture_output=True).stdout
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        flags = {
            "RUSTC_BOOTSTRAP": "1",
            "RUSTDOCFLAGS": "-Z unstable-options --output-format json --document-hidden-items",
        }
        command = ["cargo", "doc", "--workspace", "--lib", "--no-deps", "--locked", "--target-dir", "target"]
        subprocess.run(command, cwd=folder, env=os.environ | flags, check=True)
        return read_documents(Path(folder) / "target/doc")


def read_documents(folder: Path) -> list[Json]:
    files = sorted(file for file in folder.glob("afore_*.json") if file.stem != "afore_testing")
    return [json.loads(file.read_text(encoding="utf-8")) for file in files]


def write_list(documents: list[Json], commit: str) -> None:
    target = REPOSITORY / f"crates/released/tests/api/v{documents[0]['crate_version'].replace('.', '_')}.rs"
    target.write_text(source_for(documents, commit), encoding="utf-8")
    print(f"Wrote {target}. Name it in main.rs beside it.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    write_list(document(sys.argv[1]), sys.argv[1])
