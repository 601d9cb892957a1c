"""Names one picture with the real models, downloading them as a user would, and checks what they say.

The picture is the kit's kitchen without its annotations, which are then the truth.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from service.home import Home
from service.library import Library
from service.scoring import Scorer
from vision import USUAL_TOKEN_RADIUS

THINGS = ("apple", "banana", "bucket", "carrot", "cat", "clock", "fridge", "kettle", "spoon", "teapot")
ENOUGH = 7

kit = Library(Home.find())
kitchen, picture = kit.board("kitchen"), kit.picture_file("kitchen")
with tempfile.TemporaryDirectory() as scratch:
    pack, copy = Path(scratch, "pack"), Path(scratch, picture.name)
    copy.write_bytes(picture.read_bytes())
    for words in (["add", copy], ["name", "kitchen"]):
        command = [Path(sys.executable).with_name("spotscore"), "boards", *words, "--pack", pack]
        subprocess.run(command, stdin=subprocess.DEVNULL, check=True)
    survey = Scorer(Library(kit.home, pack)).survey("kitchen")

recognised = 0
for thing in map(kitchen.item, THINGS):
    spot = kit.regions("kitchen").middle_of(thing)
    offered = survey.likeliest_at(spot, USUAL_TOKEN_RADIUS * max(kitchen.size))[:5]
    recognised += thing.meaning in [item.meaning for item, _ in offered]
    print(f"{thing.id}: {', '.join(item.name_in('en') for item, _ in offered)}")
sys.exit(None if recognised >= ENOUGH else f"Only {recognised} of {len(THINGS)} things were recognised.")
