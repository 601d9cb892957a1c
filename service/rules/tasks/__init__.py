"""What a round asks for. Each kind of criterion has a file, and is listed in `task.AnyCriterion`."""

from service.rules.tasks.criterion import Criterion, Evidence, Fit, Thing
from service.rules.tasks.reading import read_field, read_task, read_wheel
from service.rules.tasks.task import KINDS, AnyCriterion, Criteria, Task

__all__ = [
    "KINDS",
    "AnyCriterion",
    "Criteria",
    "Criterion",
    "Evidence",
    "Fit",
    "Task",
    "Thing",
    "read_field",
    "read_task",
    "read_wheel",
]
