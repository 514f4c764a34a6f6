"""YAML to plain mappings, lists and texts, with the line of every key."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from reportgen.spec.encoding import encoding_of
from reportgen.text.refusal import Problem, Refusal

KeyPath: TypeAlias = tuple[str | int, ...]
MAX_BYTES = 4 * 2**20
MAX_DEPTH = 20
MAX_VALUES = 500_000
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# A key without a value is ignored, except under these keys, where ignoring it would change the figures.
_NEED_VALUES = {"where", "groups", "answers", "metric", "rake", "nets", "scales"}


@dataclass
class Tree:
    """A spec as it was typed, and the mistakes that show before it is validated."""

    file: str
    content: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    @property
    def first_data_file(self) -> Path | None:
        """As far as can be told before the spec is validated."""
        dataset = self.content.get("dataset") if isinstance(self.content, dict) else None
        paths = dataset.get("path") if isinstance(dataset, dict) else dataset
        first = paths[0] if isinstance(paths, list) and paths else paths
        return Path(self.file).parent / first if isinstance(first, str) else None


def needs_value(key: KeyPath) -> bool:
    return any(part in _NEED_VALUES for part in key[:-1])


def read_tree(path: Path) -> Tree:
    return parse_tree(_text_of(path), str(path))


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(Problem(f"The spec cannot be read: {error.strerror}.", "Check its path.", str(path))) from None
    remedy = f"If this is the data, `reportgen init {path}` writes a spec for it."
    if len(data) > MAX_BYTES:
        raise Refusal(Problem(f"A spec may be {MAX_BYTES >> 20} MB at most.", remedy, str(path)))
    try:
        return data.decode(encoding_of(data) or "utf-8")
    except UnicodeError:
        raise Refusal(Problem("This is not a text file.", remedy, str(path))) from None


def parse_tree(text: str, file: str) -> Tree:
    lines = re.split(r"\r\n|[\r\n\x85\u2028\u2029]", text)
    try:
        _limit_nesting(text, file)
        root = yaml.compose(text, _LOADER)
    except yaml.YAMLError as error:
        raise Refusal(_syntax_problem(error, lines, file)) from None
    tree = Tree(file)
    tree.content = {} if root is None else _Walk(tree, lines).value(root, ())
    return tree


def too_deep(file: str, line: int | None = None) -> Refusal:
    cause = f"The spec is nested more than {MAX_DEPTH} levels deep."
    return Refusal(Problem(cause, "Check its brackets, and that no alias holds itself.", file, line))


def _limit_nesting(text: str, file: str) -> None:
    """The parser is iterative but the composer is not, and in C it would overflow the stack."""
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise too_deep(file, event.start_mark.line + 1 if event.start_mark else None)


def _syntax_problem(error: yaml.YAMLError, lines: list[str], file: str) -> Problem:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        line = next((n for n, text in enumerate(lines, 1) if re.search(r"[\0-\x08\x0b-\x1f\x7f-\x9f]", text)), None)
        return Problem("The spec holds a control character.", "Save it as plain text.", file, line)
    said = f"{error.context or ''} {error.problem}"
    unclosed = "flow" in said or "quoted scalar" in said or "simple key" in said
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    if "nesting" in said:
        return too_deep(file, mark.line + 1).problems[0]
    text = lines[min(mark.line, len(lines) - 1)]
    if "\t" in text:
        remedy = "Indent with spaces, not with a tab."
    elif "alias" in said:
        remedy = 'Put a pattern that starts with * in quotes, as in "*_score".'
    elif "escape" in said or "hexdecimal" in said:
        remedy = "Write a path with forward slashes, or put it in single quotes."
    elif "document" in said and "single" in said:
        remedy = "Keep one spec in each file."
    elif "simple key" in said:
        remedy = "Write `key: value`, with a space after the colon."
    elif unclosed:
        remedy = "Close the bracket or the quote, and put any text that holds , : ? # [ or { in quotes."
    else:
        remedy = "Check the indentation, and put any text that holds a colon or starts with a sign in quotes."
    return Problem(f"This is not valid YAML ({error.problem}).", remedy, file, mark.line + 1)


class _Walk:
    def __init__(self, tree: Tree, lines: list[str]) -> None:
        self._tree = tree
        self._lines = lines
        self._values = 0

    def value(self, node: yaml.Node, key: KeyPath, depth: int = 0) -> Any:
        self._values += 1
        if depth > MAX_DEPTH:
            raise too_deep(self._tree.file, node.start_mark.line + 1)
        if self._values > MAX_VALUES:
            cause = f"The spec holds more than {MAX_VALUES:,} values once its aliases are expanded."
            raise Refusal(Problem(cause, "Use patterns instead of long lists.", self._tree.file))
        if node.tag.startswith("!"):
            self._note(node, f"YAML reads {node.tag} as a tag.", "Put text that starts with ! in quotes.")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, key, depth + 1)
        if isinstance(node, yaml.SequenceNode):
            items: list[Any] = []
            for item in node.value:
                if not self._is_empty(item, key):
                    self._tree.lines[*key, len(items)] = item.start_mark.line + 1
                    items.append(self.value(item, (*key, len(items)), depth + 1))
            return items
        return node.value

    def _mapping(self, node: yaml.MappingNode, key: KeyPath, depth: int) -> dict[str, Any]:
        content: dict[str, Any] = {}
        seen: dict[str, int] = {}
        for name_node, value_node in node.value:
            name = name_node.value
            if not isinstance(name, str):
                self._note(name_node, "A key must be a text.", "Put it in quotes, or remove the extra brackets.")
            elif name == "<<" and not name_node.style:
                content = self._merged(value_node, key, depth) | content
            elif name in seen:
                self._note(name_node, f'"{name}" is given twice, here and on line {seen[name]}.', "Keep one of them.")
            else:
                seen[name] = self._tree.lines[*key, name] = name_node.start_mark.line + 1
                if not self._is_empty(value_node, (*key, name)):
                    content[name] = self.value(value_node, (*key, name), depth)
        self._tree.lines.update({(*key, name): line for name, line in seen.items()})
        return content

    def _merged(self, node: yaml.Node, key: KeyPath, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for part in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            if isinstance(part, yaml.MappingNode):
                merged = self.value(part, key, depth) | merged
            else:
                self._note(part, "<< can only merge mappings.", "Give it an alias of a mapping.")
        return merged

    def _is_empty(self, node: yaml.Node, key: KeyPath) -> bool:
        if not isinstance(node, yaml.ScalarNode) or node.value or node.style:
            return False
        line = self._lines[min(node.start_mark.line, len(self._lines) - 1)]
        comment = re.search(r"[:-]\s+(#[^\s#]\S*)\s*(#.*)?$", line)
        if comment:
            self._note(node, f"YAML reads {comment[1]} as a comment.", f'Put it in quotes: "{comment[1]}".')
        elif needs_value(key):
            self._note(node, f'"{key[-1]}" has no value.', 'Give it one, or write "" for a blank.')
        return True

    def _note(self, node: yaml.Node, cause: str, remedy: str) -> None:
        self._tree.problems.append(Problem(cause, remedy, self._tree.file, node.start_mark.line + 1))
