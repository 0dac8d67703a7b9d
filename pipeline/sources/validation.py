"""Validates a file's nodes against its schema, then fills in the schema's defaults."""

import json
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

import jsonschema_rs

from pipeline.findings import Finding
from pipeline.sources import limits, quoting, rules
from pipeline.sources.nodes import BOOLEANS, Node
from pipeline.sources.schemas import FORMAT_VERSION, Schema, schema_of_key, types_of
from pipeline.wording import closest

_INTEGER = re.compile(r"[-+]?[0-9]{1,15}")
_NUMBER = re.compile(r"[-+]?([0-9]{1,15}\.?[0-9]{0,20}|\.[0-9]{1,20})")
_SUSPECT = re.compile(r"#[^\s#]|\d,\d{3}")


def refusal(root: Node) -> Finding | None:
    """Why the file is not validated at all: it is too new, or lists too many cards."""
    version = root["version"]
    if _INTEGER.fullmatch(version.text) and int(version.text) > FORMAT_VERSION:
        message = f"this file is in format {version.text}; cardpress reads up to {FORMAT_VERSION}"
        return rules.FORMAT_VERSION.at(version.place, message, "Upgrade cardpress to open it.")
    for node in root.entries.values():
        if isinstance(node.value, list) and len(node.value) > limits.CARDS:
            message = f"this list has {len(node.value):,} items; the limit is {limits.CARDS:,}"
            return rules.LIMIT.at(node.key_place, message, "Split it into editions.")
    return None


def validate(root: Node, schema: Schema, lines: Mapping[str, list[str]]) -> list[Finding]:
    """Marks the nodes that break the schema, and says why. Defaults replace them where given.

    `lines` has the lines of each file that the nodes come from.
    """
    typing = _Typing(lines)
    data = typing.data(root, schema)
    findings = typing.findings
    # The compiled validator is far quicker. Only a faulty file pays for the one that explains.
    if not _validator(json.dumps(schema)).is_valid(data):
        from pipeline.sources.schema_faults import explain

        findings += explain(root, data, schema)
    _fill_defaults(root, schema)
    return findings


@lru_cache(maxsize=32)
def _validator(schema: str) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator(json.loads(schema))


class _Typing:
    """Turns nodes into JSON data. Text becomes a number only where the schema asks for one."""

    def __init__(self, lines: Mapping[str, list[str]]) -> None:
        self.lines = lines
        self.suspect = cache(
            lambda file: {
                n for n, line in enumerate(lines.get(file, ()), 1) if _SUSPECT.search(line)
            }
        )
        self.findings: list[Finding] = []

    def data(self, node: Node, schema: Schema) -> Any:
        value, types = node.value, types_of(schema)
        if not types:
            return None  # an unknown key's value, which is not looked into
        if isinstance(value, str):
            if "string" in types:
                self._inspect_text(node, value)
                return value
            return _typed(node, types)
        if "string" in types and self._is_split_text(node, schema):
            return None
        if isinstance(value, list):
            item_schema = schema.get("items", {})
            return [self.data(item, item_schema) for item in value]
        self._drop_split_off_keys(value)
        return {key: self.data(item, schema_of_key(schema, key)) for key, item in value.items()}

    def _inspect_text(self, node: Node, text: str) -> None:
        finding = None
        if len(text) > limits.TEXT_LETTERS:
            message = f"this text is longer than {limits.TEXT_LETTERS:,} letters"
            finding = rules.LIMIT.at(node.place, message, "Look for an unclosed quote.")
        elif node.bare and node.valid:
            if text and node.end[0] > node.line:
                finding = quoting.run_together(node, self.lines[node.file])
            elif node.line in self.suspect(node.file):
                finding = quoting.cut_short(node, self.lines[node.file])
        if finding:
            node.valid = finding.severity != "error"
            self.findings.append(finding)

    def _is_split_text(self, node: Node, schema: Schema) -> bool:
        """Whether a list or mapping where text belongs is really `[1,000]` or `Mission: Go`."""
        types, typed = types_of(schema), ""
        if not node.valid or node.end[0] > node.line + len(node.entries):
            return False
        if isinstance(node.value, list):
            if "array" in types or node.end[0] != node.line:
                return False
            mistake = "the brackets for a list"
            typed = self.lines[node.file][node.line - 1][node.column - 1 : node.end[1] - 1]
        else:
            pairs = list(node.entries.items())
            if len(pairs) != 1 or not pairs[0][1].is_text:
                return False
            if "object" in types and _takes_key(schema, pairs[0][0]):
                return False
            mistake = "the colon for the end of a key"
        node.valid = False
        self.findings.append(quoting.eaten(node.place, self.lines[node.file], mistake, typed))
        return True

    def _drop_split_off_keys(self, entries: dict[str, Node]) -> None:
        """`{word: 1,000}` makes a key of `000`. The finding is on the word, not on that key."""
        for key, item in list(entries.items()):
            if item.value == "" and key[:3].isdigit() and item.line in self.suspect(item.file):
                del entries[key]


def _takes_key(schema: Schema, key: str) -> bool:
    """Whether the mapping has this key, or one that it is a misspelling of."""
    known = schema.get("properties", {})
    return bool(schema_of_key(schema, key) or closest(key, known))


def _typed(node: Node, types: list[str]) -> Any:
    text = node.text
    if not text and "array" in types:
        return []
    if not text and "object" in types:
        node.value = {}
        return {}
    if ("integer" in types or "number" in types) and _INTEGER.fullmatch(text):
        return int(text)
    if "number" in types and _NUMBER.fullmatch(text):
        return float(text)
    return BOOLEANS.get(text.lower(), text) if "boolean" in types else text


def _fill_defaults(node: Node, schema: Schema) -> None:
    if not isinstance(node.value, dict):
        return
    for key, key_schema in schema.get("properties", {}).items():
        if "default" in key_schema and not _is_sound(node[key], key_schema):
            node.value[key] = _node_of(key_schema["default"], node[key])
        _fill_defaults(node[key], key_schema)


def _is_sound(node: Node, schema: Schema) -> bool:
    """Whether a value can be used. A table of numbers with one fault in it cannot."""
    parts = [*node, *node.entries.values()] if schema["default"] not in ({}, []) else []
    return node.valid and all(part.valid for part in parts)


def _node_of(default: Any, at: Node) -> Node:
    node = Node(str(default), *at.place)
    if isinstance(default, list):
        node.value = [_node_of(item, at) for item in default]
    elif isinstance(default, dict):
        node.value = {key: _node_of(item, at) for key, item in default.items()}
    return node
