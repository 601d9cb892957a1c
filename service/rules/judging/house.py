"""What a table said in earlier rounds: its ticks on a board, and the house rules that it keeps for a pack."""

from collections.abc import Iterable, Sequence

from annotations.board import Tick
from annotations.terms import Label, Language
from service.rules.judging.claims import Candidate, Claim, Disc, Ruling
from service.rules.tasks import Task
from service.rules.values import Value


class HouseRule(Value):
    key: str
    name: str | None
    topics: tuple[str, ...]
    """Each criterion's topic: a category's id, or a letter with its language as in `en:B`."""
    fits: bool
    pack_labels: dict[str, Label] = {}
    """What the pack said of the item, so that a rule for a metal chair leaves wooden ones alone."""

    @classmethod
    def about(cls, candidate: Candidate, task: Task, language: Language, *, fits: bool) -> "HouseRule":
        topics = tuple(sorted(task.topics(language)))
        return cls(
            key=candidate.key, name=candidate.name, topics=topics, fits=fits, pack_labels=candidate.labels
        )

    def covers(self, candidate: Candidate) -> bool:
        alike = all(self.pack_labels.get(topic, label) is label for topic, label in candidate.labels.items())
        return self.key == candidate.key and alike and not candidate.misnamed


def ruling_to_keep(claim: Claim, item: Candidate | None, rulings: Sequence[Ruling]) -> Ruling | None:
    """The last ruling on a claim's item. Whether a thing can be seen says nothing of other pictures."""
    if item is None or item.misnamed or claim.is_unseen:
        return None
    return next((ruling for ruling in reversed(rulings) if ruling.subject == item.subject), None)


def house_answer(
    rules: Iterable[HouseRule], candidate: Candidate, task: Task, language: Language
) -> bool | None:
    answers = ((frozenset(rule.topics), rule.fits) for rule in rules if rule.covers(candidate))
    return recall(task.topics(language), answers)


def spot_answer(ticks: Iterable[Tick], spot: Disc, task: Task, language: Language) -> bool | None:
    answers = ((tick.topics, tick.fits) for tick in ticks if spot.is_at(Disc.of(tick)))
    return recall(task.topics(language), answers)


def recall(topics: frozenset[str], answers: Iterable[tuple[frozenset[str], bool]]) -> bool | None:
    """What earlier answers, oldest first, say about a task.

    A yes to several topics means that one of them fits, and a no means that none does.
    """
    refused: set[str] = set()
    for asked, fits in reversed(list(answers)):
        if not fits:
            refused |= asked
        elif asked <= topics and not asked <= refused:
            return True
    return False if topics <= refused else None
