import base64
import json
import os
import pathlib
import re
import shutil
import subprocess
import zlib
from concurrent.futures import ThreadPoolExecutor


def gpu_architecture() -> str:
    query = ["nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader"]
    said = subprocess.run(query, capture_output=True, text=True).stdout if shutil.which(query[0]) else ""
    found = re.match(r"(\d+)\.(\d)\s", said)
    if not found:
        raise RuntimeError("There is no GPU. Choose Runtime > Change runtime type > T4 GPU, and run all again.")
    return f"sm_{found[1]}{found[2]}"


def build_worker(packed_sources: str) -> None:
    """Unpacks the sources into latency-lab/, and builds latency-lab/worker for this GPU."""
    nvcc = shutil.which("nvcc") or shutil.which("/usr/local/cuda/bin/nvcc") or ""
    flags = ["-std=c++20", f"-arch={gpu_architecture()}", "-I.", "-DNDEBUG"]
    if not nvcc:
        raise RuntimeError("There is no nvcc. This notebook needs CUDA 12 or 13, which Colab's GPU runtimes have.")
    folder = pathlib.Path("latency-lab")
    shutil.rmtree(folder / "programs", ignore_errors=True)  # An earlier notebook's.
    files: dict[str, str] = json.loads(zlib.decompress(base64.b64decode(packed_sources)))
    # Headers take most of the time, so the C++ of each folder is compiled as one file.
    units: dict[str, str] = {}
    # What is carried is compiled later, with a student's code.
    own = [name for name in sorted(files) if "/carried/" not in name]
    for name in own:
        if name.endswith(".cpp"):
            unit = "all_" + os.path.dirname(name).replace("/", "_") + ".cpp"
            units[unit] = units.get(unit, "") + f'#include "{name}"\n'
    for name, text in (files | units).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")

    options = {name: ["-O3", "--expt-relaxed-constexpr"] for name in own if name.endswith(".cu")}
    options |= {unit: ["-O1"] for unit in units}
    # What some kernels measure depends on their own options, such as a limit on registers.
    own_options = r'set_source_files_properties\(([^()]*?)\s+PROPERTIES\s+COMPILE_OPTIONS\s+"([^"]*)"'
    for names, listed in re.findall(own_options, files["cuda/CMakeLists.txt"]):
        for name in names.split():
            options.get("cuda/" + name, []).extend(listed.split(";"))

    def run_nvcc(made: str, *arguments: str) -> str:
        done = subprocess.run([nvcc, *flags, *arguments, "-o", made], cwd=folder, capture_output=True, text=True)
        if done.returncode != 0:
            raise RuntimeError(f"nvcc could not make {made}:\n{(done.stdout + done.stderr)[-3000:]}")
        return made

    objects = []
    with ThreadPoolExecutor(min(os.cpu_count() or 2, 8)) as pool:
        for made in pool.map(lambda name: run_nvcc(name + ".o", *options[name], "-c", name), options):
            objects.append(made)
            print(f"Compiled {len(objects)} of {len(options)}: {made[:-2]}", flush=True)
    run_nvcc("worker", *objects)
