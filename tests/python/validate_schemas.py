"""Judges values with the `jsonschema` package, for tests/tests/dialects.

Reads a JSON list of `{"schema": ..., "values": [...]}` from standard input, and prints a list of
booleans for each. Fails if a schema is not valid JSON Schema 2020-12.
"""

import json
import sys

from jsonschema import Draft202012Validator  # type: ignore[import-untyped]


def main() -> None:
    """Prints a verdict for each value."""
    verdicts: list[list[bool]] = []
    for case in json.load(sys.stdin.buffer):
        Draft202012Validator.check_schema(case["schema"])
        validator = Draft202012Validator(case["schema"])
        verdicts.append([validator.is_valid(value) for value in case["values"]])
    json.dump(verdicts, sys.stdout)


if __name__ == "__main__":
    main()
