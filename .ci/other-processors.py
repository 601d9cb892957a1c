"""Repeats the vision tests with fewer vector instructions, as an older processor would run them.

Each set of instructions rounds differently, so a reading that sits on a threshold fails in one of these runs.
Arguments go to pytest. ONNX Runtime has no such switch.
"""

import json
import os
import platform
import subprocess
import sys

PROBE = """
import json, cv2, numpy, threadpoolctl
print(json.dumps({
    "opencv": [f[1:] for f in cv2.getCPUFeaturesLine().split() if f[0] == "*" and f[-1] != "?"],
    "ipp": cv2.ipp.getIppVersion() if cv2.ipp.useIPP() else None,
    "numpy": numpy.show_config("dicts")["SIMD Extensions"].get("found", []),
    "openblas": [each["architecture"] for each in threadpoolctl.threadpool_info() if "architecture" in each],
}))
"""
PLAINEST_BLAS = {"x86_64": "Nehalem", "amd64": "Nehalem", "aarch64": "ARMV8", "arm64": "ARMV8"}


def in_use(switches):
    """The optional instructions that each library takes up in a fresh process."""
    return json.loads(subprocess.check_output([sys.executable, "-c", PROBE], env=os.environ | switches))


def switches_for(native, unwanted, ipp, blas):
    """The environment that turns the unwanted instructions off. A library may ignore it in silence."""
    switches = {
        "OPENCV_CPU_DISABLE": ",".join(filter(unwanted, native["opencv"])),
        "NPY_DISABLE_CPU_FEATURES": ",".join(filter(unwanted, native["numpy"])),
        "OPENCV_IPP": ipp,
    } | ({"OPENBLAS_CORETYPE": blas} if blas else {})
    now = in_use(switches)
    print(now, flush=True)
    if (
        any(map(unwanted, now["opencv"] + now["numpy"]))
        or (now["ipp"] and unwanted(now["ipp"]))
        or (blas and any(core.lower() != blas.lower() for core in now["openblas"]))
    ):
        sys.exit(f"A library ignored its switch in {switches}; see what its new version calls it.")
    return switches


def is_avx512(feature):
    return "512" in feature or feature == "X86_V4"


native = in_use({})
processors = [(lambda feature: True, "disabled", PLAINEST_BLAS.get(platform.machine().lower()))]
if any(map(is_avx512, native["opencv"])):
    processors.append((is_avx512, "avx2", "Haswell"))
for processor in processors:
    tests = [sys.executable, "-m", "pytest", "tests/vision", *sys.argv[1:]]
    if status := subprocess.call(tests, env=os.environ | switches_for(native, *processor)):
        sys.exit(status)
