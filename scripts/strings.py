#!/usr/bin/env python3
"""Checks the translations, or with `update CODE` gives a language an empty entry for each string it lacks."""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

sys.dont_write_bytecode = True
import source_strings  # noqa: E402

# What a translation must carry over unchanged: code, placeholders and numbers.
FIXED = re.compile(r"```.*?```|`[^`]+`|\]\([^)]*\)|%\d|\{[\w.]+\}|\d+(?:[.,]\d+)*", re.DOTALL)


def exercises(root: Path) -> list[Path]:
    return sorted(path.parent for path in root.glob("resources/course/*/exercise.json"))


def phrase_files(root: Path, code: str) -> Iterator[tuple[Path, list[str]]]:
    yield root / f"resources/translations/{code}.json", source_strings.of_program(root)
    for folder in exercises(root):
        yield folder / f"{code}.json", source_strings.of_exercise(folder)


def read_phrases(path: Path) -> dict[str, str]:
    phrases: dict[str, str] = json.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
    return phrases


def difference(english: str, other: str) -> str:
    wanted, found = Counter(FIXED.findall(english)), Counter(FIXED.findall(other))
    return "" if wanted == found else f"lacks {list(wanted - found)} and adds {list(found - wanted)}"


def mistakes(root: Path, code: str) -> Iterator[str]:
    everywhere: dict[str, str] = {}
    for path, wanted in phrase_files(root, code):
        phrases = read_phrases(path)
        for english in dict.fromkeys(wanted):
            if not phrases.get(english):
                yield f"{path}: missing: {english!r}"
            elif change := difference(english, phrases[english]):
                yield f"{path}: {english!r} {change}"
            elif everywhere.setdefault(english, phrases[english]) != phrases[english]:
                yield f"{path}: {english!r} is translated otherwise in another file"
        yield from (f"{path}: no longer used: {english!r}" for english in phrases.keys() - set(wanted))
    for folder in exercises(root):
        for page in (page for name in ("lesson.md", "solution.md") for page in folder.glob(name)):
            path = page.with_suffix(f".{code}.md")
            if not path.exists():
                yield f"{path}: missing"
            elif change := difference(page.read_text(encoding="utf-8"), path.read_text(encoding="utf-8")):
                yield f"{path}: {change}"


def update(root: Path, code: str) -> None:
    for path, wanted in phrase_files(root, code):
        known = read_phrases(path)
        phrases = {english: known.get(english, "") for english in wanted}
        path.write_text(json.dumps(phrases, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parent.parent)
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("check")
    actions.add_parser("update").add_argument("code")
    arguments = parser.parse_args()
    if arguments.action == "update":
        update(arguments.root, arguments.code)
        return 0
    codes = [path.stem for path in arguments.root.glob("resources/translations/*.json")]
    found = [mistake for code in codes for mistake in mistakes(arguments.root, code)]
    print("\n".join(found) or f"Whole: {', '.join(codes)}.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
