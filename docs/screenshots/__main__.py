"""Run `make screenshots`, and add `ARGS="lotto film"` for only those stories."""

import sys
import tempfile
from pathlib import Path

from docs.screenshots import film, guides
from docs.screenshots.studio import open_studio

STORIES = {
    "evening": guides.first_evening,
    "box": guides.your_own_box,
    "lesson": guides.a_sample_lesson,
    "lotto": guides.lotto,
    "wrong": guides.when_it_goes_wrong,
    "film": film.a_round,
}

with tempfile.TemporaryDirectory() as scratch:
    for name in sys.argv[1:] or STORIES:
        with open_studio(Path(scratch) / name) as studio:
            STORIES[name](studio)
