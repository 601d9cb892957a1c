"""Every benchmark, each in a process of its own: `python -m benchmarks [SETS]`.

SETS is a folder of labelled photo sets, with their grader beside it. Without it, all photos are simulated.
"""

import os
import subprocess
import sys
import tempfile


def main(sets: list[str]) -> None:
    runs = [["vision_accuracy", *sets], ["vision_speed", *sets]]
    runs += [
        [name]
        for name in ("judge", "aim", "kit", "handwriting", "lotto", "sheets", "live", "crowd", "crashes")
    ]
    if "SPOTSCORE_MODELS" in os.environ:  # or it would download them into a folder that is thrown away
        runs.append(["naming"])
    failed = []
    with tempfile.TemporaryDirectory() as home:
        for name, *arguments in runs:
            print(f"\n== {name}", flush=True)
            command = [sys.executable, "-m", f"benchmarks.{name}", *arguments]
            if subprocess.run(command, env=os.environ | {"SPOTSCORE_HOME": home}).returncode:
                failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main(sys.argv[1:2])
