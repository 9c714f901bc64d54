#!/usr/bin/env python3
"""Prints the measured tables of docs/nvram.md, in about three minutes.

Usage: scripts/nvram_tables.py [WORKER]
"""
import json
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

WORKER = sys.argv[1] if sys.argv[1:] else str(Path(__file__).parent.parent / "build/bin/latency-lab-gpu")
PAPER_CROSSOVERS = {"a1": "50", "a2": "176", "h1": "484", "h2": "80", "b1": "16.8", "b2": "11.75",
                    "r1": "48", "r2": "49", "b1+r1": ""}


@dataclass
class Run:
    summary: dict[str, float]
    curves: dict[str, dict[float, float]]


@cache
def measure(experiment: str, *settings: str) -> Run:
    command = [WORKER, "run", experiment] + [word for setting in settings for word in ("--set", setting)]
    answer = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout.splitlines()[-1])
    if answer["type"] != "result" or answer["warnings"]:
        sys.exit(f"{' '.join(command)}: {answer.get('message') or answer['warnings']}")
    return Run(answer["summary"],
               {one["name"]: {point["x"]: point["y"] for point in one["points"]} for one in answer["series"]})


def sweep(workload: str, medium: str) -> Run:
    return measure("helpers", f"workload={workload}", f"medium={medium}", "bandwidth=100", "repeats=5")


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def speedups() -> None:
    for workload, paper in PAPER_CROSSOVERS.items():
        cells = []
        for medium in ("delay", "capped"):
            run = sweep(workload, medium)
            crossover = run.summary["crossover_gb_per_s"]
            cells += [f"{run.curves['speedup'][bandwidth]:.2f}" for bandwidth in (1.6, 12)]
            cells.append(f"{crossover:.3g}" if crossover else "none")
        row(workload, *cells, paper)


def over_the_floor() -> None:
    for workload in ("a1", "a2"):
        curves = sweep(workload, "capped").curves
        host = measure("persist", f"workload={workload}", "medium=host", "repeats=30").summary
        row(workload, *(f"{ms / curves['floor'][bandwidth]:.3f}" for bandwidth, ms in curves["helper"].items()),
            f"{host['time_ms'] / host['floor_ms']:.3f}")


def adaptive_and_write_test() -> None:
    for medium in ("capped", "delay"):
        sweeps = {workload: sweep(workload, medium).curves for workload in PAPER_CROSSOVERS}
        worst, tests = [], []
        for bandwidth in sweeps["a1"]["helper"]:
            ratio, workload = max(
                (curves["adaptive"][bandwidth] / min(curves["strict"][bandwidth], curves["helper"][bandwidth]), name)
                for name, curves in sweeps.items())
            worst.append(f"{ratio:.2f} {workload}")
            test = measure("persist", "transactions=1000", f"medium={medium}", f"bandwidth={bandwidth}")
            tests.append(f"{test.summary['write_test_gb_per_s'] / bandwidth:.3f}")
        row(f"Adaptive, {medium}", *worst)
        row(f"Write test, {medium}", *tests)
    host = measure("helpers", "medium=host", "repeats=5").summary
    row("Adaptive, host", f"{1 + host['adaptive_worst_percent'] / 100:.2f}")


if __name__ == "__main__":
    for table in (speedups, over_the_floor, adaptive_and_write_test):
        table()
        print()
