"""Runs clang-tidy on every core: tidy.py BUILD FILE...

Most of its time goes on parsing the standard headers, which are the same in every file. So the files of a target
are checked as one text, laid over the first of them. If that fails, for a finding or only because two files
use one private name, each half is checked again. Only a file on its own can fail the run.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CLANG_TIDY = "clang-tidy-22"  # older ones search the system's headers too, which takes three times as long
MAX_FILES = 32
PROGRAM = re.compile(r"^(int main\(|void fuzz\(|struct Rules )", re.MULTILINE)
# A directive between two files makes the check for repeated includes start afresh.
SEAM = "\n#undef FOREGONE_NEXT_FILE\n"


def batches(build: Path, files: list[Path]) -> list[list[Path]]:
    # The command up to the folder of its object file, which names the target.
    targets = {Path(entry["file"]): entry["command"].partition(".dir/")[0]
               for entry in json.loads((build / "compile_commands.json").read_text())}
    alike = defaultdict(list)
    for file in sorted(files):
        is_program = PROGRAM.search(file.read_text()) and not file.name.endswith("_test.cpp")
        alike[file if is_program else targets.get(file, file.parent)].append(file)
    found = [group[at:at + MAX_FILES] for group in alike.values() for at in range(0, len(group), MAX_FILES)]
    return sorted(found, key=len, reverse=True)


def findings(build: Path, files: list[Path]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        text, overlay = Path(folder, "text"), Path(folder, "overlay.json")
        text.write_text(SEAM.join(file.read_text() for file in files))
        root = {"type": "file", "name": str(files[0]), "external-contents": str(text)}
        overlay.write_text(json.dumps({"version": 0, "use-external-names": False, "roots": [root]}))
        result = subprocess.run([CLANG_TIDY, "--quiet", "-p", build, f"--vfsoverlay={overlay}", files[0]],
                                capture_output=True, text=True)
    if result.returncode == 0:
        return ""
    if len(files) == 1:
        return f"{result.stdout}{result.stderr}{files[0]} failed\n"
    half = len(files) // 2
    return findings(build, files[:half]) + findings(build, files[half:])


def main() -> bool:
    build, *files = (Path(argument).resolve() for argument in sys.argv[1:])
    failed = False
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for report in pool.map(lambda batch: findings(build, batch), batches(build, files)):
            print(report, end="", flush=True)
            failed |= bool(report)
    return failed


if __name__ == "__main__":
    sys.exit(main())
