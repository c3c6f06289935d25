#!/usr/bin/env python3
"""race.py VITUI [DEMO ...]: time the demos beside eager PyTorch and compiled JAX, in one run.

The variables PYTORCH and JAX name the two Pythons; baseline.py and compiled.py say how
to install them. All demos take about two minutes, most of it PyTorch's.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

PEERS = Path(__file__).resolve().parent
CASES = PEERS.parents[1] / "lectures/catalog/testdata/cases.json"


def lines(*command: str | Path) -> list[dict[str, str | float]]:
    return [json.loads(line) for line in subprocess.check_output(command, text=True).splitlines()]


if len(sys.argv) < 2 or not {"PYTORCH", "JAX"} <= set(os.environ):
    sys.exit(__doc__)
binary, *demos = sys.argv[1:]
demos = demos or dict.fromkeys(case["demo"] for case in json.loads(CASES.read_text()))
jax = {row["demo"]: row["seconds"] for row in lines(os.environ["JAX"], PEERS / "compiled.py")}
print(f"{'demo':20}{'vitui ms':>10}{'PyTorch ms':>12}{'ratio':>8}{'JAX ms':>10}{'ratio':>8}")
for demo in demos:
    ours = min(json.loads(subprocess.check_output([binary, "run", demo, "--json"]))["seconds"] for _ in range(3))
    torch = lines(os.environ["PYTORCH"], "-B", PEERS / "baseline.py", demo)[0]["seconds"]
    versus_jax = f"{1e3 * jax[demo]:10.1f}{jax[demo] / ours:8.1f}" if demo in jax else ""
    print(f"{demo:20}{1e3 * ours:10.2f}{1e3 * torch:12.2f}{torch / ours:8.1f}{versus_jax}", flush=True)
