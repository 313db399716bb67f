"""Reads one scope a line as JSON, and prints its peak and how long CP-SAT took to prove it.

Only the solver's own time is counted, not building its model.
"""

import json
import statistics
import sys
from collections.abc import Callable
from operator import eq, ge, gt, le, lt, ne
from typing import Any

from ortools.sat.python import cp_model

TIME_LIMIT_SECONDS = 10
FEW_VALUES = 100
COMPARE: dict[str, Callable[[Any, Any], Any]] = {"==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}
OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}

Json = dict[str, Any]


class Encoder:
    """One literal for each distinct gate."""

    def __init__(self, ranges: list[list[int]]) -> None:
        self.model = cp_model.CpModel()
        self.slots = [self.model.new_int_var(low, high, "") for low, high in ranges]
        self.ranges = ranges
        self.values: dict[int, dict[int, Any]] = {}
        self.known: dict[str, Any] = {}

    def literal(self, gate: Json) -> Any:
        if gate["op"] == "flag":
            return self.slots[gate["slot"]]
        if gate["op"] == "not":
            return ~self.literal(gate["parts"][0])
        key = json.dumps(gate)
        if key not in self.known:
            self.known[key] = self.define(gate)
        return self.known[key]

    def define(self, gate: Json) -> Any:
        holds = self.model.new_bool_var("")
        if "parts" in gate:
            parts = [self.literal(part) for part in gate["parts"]]
            every, parts = (holds, parts) if gate["op"] == "all" else (~holds, [~part for part in parts])
            self.model.add_bool_and(parts).only_enforce_if(every)
            self.model.add_bool_or([every, *(~part for part in parts)])
        elif values := self.values_read(gate):
            compare = COMPARE[gate["op"]]
            self.model.add(holds == sum(on for value, on in values.items() if compare(value, gate["right"]["number"])))
        else:
            left, right = (self.total(gate[side]) for side in ("left", "right"))
            self.model.add(COMPARE[gate["op"]](left, right)).only_enforce_if(holds)
            self.model.add(COMPARE[OPPOSITE[gate["op"]]](left, right)).only_enforce_if(~holds)
        return holds

    def total(self, side: Json) -> Any:
        return side["number"] + sum(self.slots[slot] for slot in side["slots"])

    def values_read(self, gate: Json) -> dict[int, Any]:
        """A literal for each value of a small field that is compared with a number, which CP-SAT solves faster."""
        if len(gate["left"]["slots"]) != 1 or gate["right"]["slots"]:
            return {}
        slot = gate["left"]["slots"][0]
        low, high = self.ranges[slot]
        if slot not in self.values and high - low <= FEW_VALUES:
            self.values[slot] = {value: self.model.new_bool_var("") for value in range(low, high + 1)}
            self.model.add_exactly_one(self.values[slot].values())
            self.model.add(self.slots[slot] == sum(value * on for value, on in self.values[slot].items()))
        return self.values.get(slot, {})


def solve(scope: Json) -> Json:
    encoder = Encoder(scope["slots"])
    encoder.model.add_bool_and([encoder.literal(gate) for gate in scope["assumptions"]])
    encoder.model.maximize(sum(encoder.literal(gate) for gate in scope["tools"]))
    seconds: list[float] = []
    while len(seconds) < 5 and sum(seconds) < 2:
        solver = cp_model.CpSolver()
        # With fewer workers it leaves out the strategies that finish these models.
        solver.parameters.num_workers = 8
        solver.parameters.max_time_in_seconds = TIME_LIMIT_SECONDS
        finished = solver.solve(encoder.model) == cp_model.OPTIMAL
        seconds.append(solver.wall_time)
    return {"ms": statistics.median(seconds) * 1000, "peak": round(solver.objective_value) if finished else None}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(solve(json.loads(line))), flush=True)
