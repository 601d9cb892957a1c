"""House rules: rulings that a table chose to keep for a pack."""

from collections.abc import Iterable, Sequence

from annotations.terms import Label, Language
from service.rules.judging.claims import Candidate, Claim, Ruling
from service.rules.tasks import Task, recall
from service.rules.values import Value


class HouseRule(Value):
    key: str
    name: str | None
    topics: tuple[str, ...]
    """Category ids, or letters with their language as in `en:B`."""
    fits: bool
    pack_labels: dict[str, Label] = {}
    """What the pack said of the item, so that a rule for a metal chair leaves wooden ones alone."""

    @classmethod
    def about(cls, candidate: Candidate, task: Task, language: Language, *, fits: bool) -> "HouseRule":
        topics = tuple(sorted(task.topics(language)))
        return cls(
            key=candidate.key, name=candidate.name, topics=topics, fits=fits, pack_labels=_labels(candidate)
        )

    def covers(self, candidate: Candidate) -> bool:
        alike = all(
            self.pack_labels.get(topic, label) is label for topic, label in _labels(candidate).items()
        )
        return self.key == candidate.key and alike


def ruling_to_keep(claim: Claim, item: Candidate | None, rulings: Sequence[Ruling]) -> Ruling | None:
    """The last ruling on a claim's item. Whether a thing can be seen says nothing of other pictures."""
    if item is None or claim.is_unseen:
        return None
    return next((ruling for ruling in reversed(rulings) if ruling.subject == item.subject), None)


def house_answer(
    rules: Iterable[HouseRule], candidate: Candidate, task: Task, language: Language
) -> bool | None:
    answers = ((frozenset(rule.topics), rule.fits) for rule in rules if rule.covers(candidate))
    return recall(task.topics(language), answers)


def _labels(candidate: Candidate) -> dict[str, Label]:
    return {each.category.value: each.pack for each in candidate.evidence if each.pack}
