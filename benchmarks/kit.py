"""How long the starter kit takes to draw, to open and to print: `python -m benchmarks.kit`."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from annotations.kit import starter_pack
from service.printing.booklet import booklet
from service.printing.choosing import select_set
from service.printing.order import KitSet, Order


@contextmanager
def timed(step: str) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    print(f"{step:<14}{time.perf_counter() - wall:6.2f} s, {time.process_time() - cpu:6.2f} s of CPU")


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        with timed("draw"):
            starter_pack(Path(cache))
        with timed("open"):
            kit = starter_pack(Path(cache))
        for kit_set in KitSet:
            with timed(f"print {kit_set}"):
                order = Order.of(kit_set)
                booklet(select_set(kit, order), order)


if __name__ == "__main__":
    main()
