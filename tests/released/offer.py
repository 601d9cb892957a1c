"""What this checkout offers to programs. At a release, `python tests/released/offer.py` prints its record."""

import dataclasses
import importlib
import inspect
import json
from enum import Enum

from typer.main import get_command

from service.cli import app

OUR_PACKAGES = ("annotations", "benchmarks", "models", "service", "vision")
EXPORTING = [
    "annotations",
    "annotations.kit",
    "annotations.kit.lotto",
    "annotations.vocabulary",
    "models",
    "service.api.lotto",
    "service.phrases",
    "service.rules.lotto",
    "service.store",
    "vision",
    "vision.enrol",
    "vision.live",
    "vision.lotto",
    "vision.simulate",
]
USED_BY_NOTEBOOKS = {
    "benchmarks.vision_accuracy": "TRIALS kit_scenes run_trial",
    "models.classifier": "YES_FROM no_below",
    "models.training.classifier.evaluate": "auc",
    "models.training.classifier.examples": "held_out_examples training_examples",
    "service.home": "Home",
    "service.judge": "Judge.opinions",
    "service.library": "Library.__init__ Library.reader",
    "service.overlay": "mark_up",
    "service.sample": "SAMPLE_TASK sample_photo",
    "service.scoring": "Scorer.__init__ Scorer.look Scorer.describe Scorer.score",
    "vision.proposals": "propose_discs segment_change",
}


def parameters(function):
    """Each by name, after `*` if it goes by keyword only, and before `=` if it may be left out."""
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]


def is_ours(thing):
    return getattr(thing, "__module__", "").split(".")[0] in OUR_PACKAGES


def members(kind):
    fields = [each.name for each in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    own = [name for base in kind.__mro__ if is_ours(base) for name in vars(base)]
    names = [*fields, *getattr(kind, "model_fields", ()), *own]
    return sorted({name for name in names if name == "__call__" or not name.startswith(("_", "model_"))})


def describe(name, thing):
    """A row for the thing, and one for each of its members: the parameters if it can be called."""
    if isinstance(thing, type) and issubclass(thing, Enum):
        return {name: None} | {f"{name}.{each.name}={each.value}": None for each in thing}
    if isinstance(thing, type) and is_ours(thing):
        rows = {name: parameters(thing)}
        for member in members(thing):
            found = getattr(thing, member, None)
            rows[f"{name}.{member}"] = (
                parameters(found) if inspect.isroutine(found) and callable(found) else None
            )
        return rows
    return {name: parameters(thing) if callable(thing) and is_ours(thing) else None}


def python_names():
    exported = {package: importlib.import_module(package).__all__ for package in EXPORTING}
    rows = {}
    for module, names in [
        *exported.items(),
        *((key, text.split()) for key, text in USED_BY_NOTEBOOKS.items()),
    ]:
        for name in names:
            thing = importlib.import_module(module)
            for step in name.split("."):
                thing = getattr(thing, step)
            rows |= describe(f"{module}:{name}", thing)
    return rows


def commands(group=None, path="spotscore"):
    """For each command, its arguments in order and then its flags, marked as parameters are."""
    group = group or get_command(app)
    ending = {True: "", False: "="}
    arguments = [each for each in group.params if each.param_type_name == "argument"]
    flags = [(flag, each) for each in group.params if each not in arguments for flag in each.opts]
    rows = {
        path: [f"argument{n}{ending[each.required]}" for n, each in enumerate(arguments, start=1)]
        + [f"*{flag}{ending[each.required]}" for flag, each in flags]
    }
    for name, command in getattr(group, "commands", {}).items():
        rows |= commands(command, f"{path} {name}")
    return rows


def offer():
    return commands() | python_names()


if __name__ == "__main__":
    print("{\n" + ",\n".join(f"{json.dumps(key)}: {json.dumps(row)}" for key, row in offer().items()) + "\n}")
