#!/usr/bin/env python3
"""Compares the start-up of latency-lab with a bare Qt window's. See docs/quality.md.

Usage: tests/benchmark/startup_benchmark.py [BUILD_FOLDER]
"""
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

BUILD = Path(sys.argv[1]).resolve() if sys.argv[1:] else Path(__file__).resolve().parents[2] / "build"
ROUNDS = 11
MOST_TIME_RATIO = 4
MOST_MEMORY_RATIO = 2.5


@dataclass
class Case:
    name: str
    program: Path
    probe_settings: dict[str, str] = field(default_factory=dict)
    paint_ms: list[float] = field(default_factory=list)
    peak_mib: list[float] = field(default_factory=list)

    def start(self) -> tuple[float, float]:
        environment = {**os.environ, **self.probe_settings, "LD_PRELOAD": str(BUILD / "tests/libpaint_probe.so")}
        started_ns = time.monotonic_ns()
        run = subprocess.run([self.program], env=environment, capture_output=True, text=True, timeout=60)
        if run.returncode != 0:
            sys.exit(f"{self.name}: {run.stderr}")
        painted_ns, peak_kib = map(int, run.stdout.split())
        return (painted_ns - started_ns) / 1e6, peak_kib / 1024


def measure(cases: list[Case]) -> None:
    for case in cases:
        case.start()  # Fills the disk cache.
    for _ in range(ROUNDS):
        for case in cases:  # In turn, so that all see the same machine.
            paint_ms, peak_mib = case.start()
            case.paint_ms.append(paint_ms)
            case.peak_mib.append(peak_mib)


def main() -> int:
    lab = BUILD / "bin/latency-lab"
    bare = Case("Bare window with one plot", BUILD / "tests/bare_window")
    cases = [bare, Case("First paint: the profile page", lab), Case("Three clicks later: a stored run's plot", lab, {"PROBE_PLOT": "1"})]
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        subprocess.run([lab, "run", "chase", "--source", "recorded", "--student", "benchmark"],
                       stdout=subprocess.DEVNULL, check=True)
        measure(cases)

    print(f"Medians of {ROUNDS}, on {os.environ['QT_QPA_PLATFORM']}\n")
    print("| | To the paint | Range | ÷ bare | Peak memory | ÷ bare |\n|---|---|---|---|---|---|")
    met = True
    for case in cases:
        time_ratio = median(case.paint_ms) / median(bare.paint_ms)
        memory_ratio = median(case.peak_mib) / median(bare.peak_mib)
        is_first_paint = not case.probe_settings
        met = met and memory_ratio <= MOST_MEMORY_RATIO and (time_ratio <= MOST_TIME_RATIO or not is_first_paint)
        print(f"| {case.name} | {median(case.paint_ms):.0f} ms | {min(case.paint_ms):.0f} to {max(case.paint_ms):.0f} "
              f"| {time_ratio:.1f} | {median(case.peak_mib):.0f} MiB | {memory_ratio:.1f} |")
    print(f"\nTargets of {MOST_TIME_RATIO}× the time to the first paint and {MOST_MEMORY_RATIO}× the memory:",
          "met" if met else "missed")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
