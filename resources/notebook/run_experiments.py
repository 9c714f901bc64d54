import json
import pathlib
import subprocess
import sys
from typing import Any


def last_message(command: list[str], request: str) -> dict[str, Any]:
    """The worker's result, or an error."""
    try:
        done = subprocess.run(command, input=request, capture_output=True, text=True, errors="replace", timeout=300)
    except subprocess.TimeoutExpired:
        return {"type": "error", "code": "worker_hung", "message": "It took over 300 s, and was stopped."}
    try:
        message: dict[str, Any] = json.loads(done.stdout.splitlines()[-1])
        if message["type"] in (("result", "code") if done.returncode == 0 else ("error",)):
            return message
    except (IndexError, KeyError, ValueError):
        pass
    why = f"It exited with status {done.returncode}. {done.stderr[-300:]}"
    return {"type": "error", "code": "worker_crashed", "message": why.strip()}


def run_experiments(runs: list[str], path: str = "latency-lab-results.jsonl") -> None:
    """Writes a line for each run, and for each of the student's programs. One that fails does not stop the rest."""
    jobs = [(run, run.split(), "") for run in runs]
    for program in sorted(pathlib.Path("latency-lab/programs").glob("*.json")):
        jobs.append((program.stem, ["code"], program.read_text(encoding="utf-8")))
    with open(path, "w", encoding="utf-8") as results:
        for run, words, request in jobs:
            message = last_message(["latency-lab/worker", *words], request)
            if message["type"] != "result":
                message["run"] = run
            print(json.dumps(message, separators=(",", ":")), file=results, flush=True)
            remarks = [one["message"] for one in message.get("warnings", [])]
            print(run + ":", message.get("message", "done."), *remarks, flush=True)
    print(f"Import {path} in Latency Lab's settings.")
    if "google.colab" in sys.modules:
        from google.colab import files

        files.download(path)
