"""Verdicts for one player's claims: what fits, what is a duplicate, and what the table must decide."""

from collections.abc import Sequence
from dataclasses import dataclass

from annotations.spelling import initial
from annotations.terms import Label, Language
from service.rules.claims import Candidate, Claim, Judgement, Ruling
from service.rules.tasks import Task
from service.rules.verdicts import Reason, Verdict, Why

_VERDICTS = {
    Verdict.VALID: {Why.FITS_CATEGORY, Why.FITS_LETTER, Why.TABLE_YES, Why.HOUSE_YES},
    Verdict.INVALID: {Why.WRONG_CATEGORY, Why.WRONG_LETTER, Why.DUPLICATE, Why.TABLE_NO, Why.HOUSE_NO},
}
_ABOUT_THE_SPOT = {Why.UNKNOWN_ITEM, Why.MAYBE_UNNAMED}
_ABOUT_THE_CLAIM = {Why.DUPLICATE, Why.STRAY_TOKEN, Why.TOO_MANY_TOKENS, Why.AMBIGUOUS_WORD}


@dataclass(frozen=True, kw_only=True)
class Judging:
    """The terms of one round."""

    task: Task
    language: Language
    complete: bool = True
    rulings: Sequence[Ruling] = ()

    def judge(self, claims: Sequence[Claim], *, held: int | None = None) -> list[Judgement]:
        """Judge one player's claims together, in the reading that makes most of them valid."""
        surplus = _surplus(claims, held)
        settled = {index: self._on_its_own(claim, index in surplus) for index, claim in enumerate(claims)}
        options = {
            index: [self.assess(claim, candidate) for candidate in claim.readings]
            for index, claim in enumerate(claims)
            if settled[index] is None
        }
        chosen = _share_out(options)
        return [
            settled[index] or chosen.get(index) or self._left_over(claim, options[index])
            for index, claim in enumerate(claims)
        ]

    def assess(self, claim: Claim, candidate: Candidate) -> Judgement:
        """Whether one reading of a claim fits. A ruling beats the pack, which beats the classifier."""
        for ruling in reversed(self.rulings):
            if ruling.subject == candidate.subject:
                return self._say(Why.TABLE_YES if ruling.fits else Why.TABLE_NO, candidate)
        if candidate.house_rule is not None:
            return self._say(Why.HOUSE_YES if candidate.house_rule else Why.HOUSE_NO, candidate)
        judgement = self._by_letter(candidate) if self.task.letters else self._by_category(candidate)
        unseen = claim.word is not None and candidate.item_id is None and claim.meant is None
        if unseen and judgement.verdict is Verdict.VALID:
            return self._say(Why.UNKNOWN_WORD, candidate)
        return judgement

    def ruling_on(self, claim: Claim, judgement: Judgement, *, fits: bool, alone: bool = False) -> Ruling:
        """A host's ruling with the reach that the question had. With `alone`, it reaches no other claim."""
        ruling = Ruling(claim=claim.id, fits=fits, by="host", name=judgement.reason.name)
        earlier = self._ruling_for(claim)
        if alone or judgement.reason.code in _ABOUT_THE_CLAIM or (earlier and not earlier.spot):
            return ruling
        about_spot = earlier or judgement.reason.code in _ABOUT_THE_SPOT or self._ticked(claim) is not None
        if claim.disc and about_spot:
            return ruling.but(spot=claim.disc)
        return ruling.but(subject=judgement.credited and judgement.credited.subject)

    def _on_its_own(self, claim: Claim, surplus: bool) -> Judgement | None:
        """A verdict that does not depend on the player's other claims."""
        likeliest = next(iter(claim.readings), None)
        ruling = self._ruling_for(claim)
        # A ruling on the spot says that the thing fits, not whose token this is.
        if not (ruling and ruling.claim == claim.id):
            if claim.stray:
                return self._say(Why.STRAY_TOKEN, likeliest)
            if surplus:
                return self._say(Why.TOO_MANY_TOKENS, likeliest)
        if ruling:
            return self._say(Why.TABLE_YES if ruling.fits else Why.TABLE_NO, likeliest)
        if (ticked := self._ticked(claim)) is not None:
            return self._say(Why.HOUSE_YES if ticked else Why.HOUSE_NO, likeliest)
        if claim.ambiguous and claim.meant is None:
            return self._say(Why.AMBIGUOUS_WORD, likeliest, name=claim.word)
        return None if likeliest else self._say(Why.UNKNOWN_ITEM, None)

    def _ruling_for(self, claim: Claim) -> Ruling | None:
        for ruling in reversed(self.rulings):
            if ruling.spot and claim.disc and claim.meant is None and ruling.spot.is_at(claim.disc):
                return ruling
            if ruling.claim == claim.id and ruling.is_alone:
                return ruling
        return None

    @staticmethod
    def _ticked(claim: Claim) -> bool | None:
        return None if claim.meant else claim.ticked

    def _left_over(self, claim: Claim, options: list[Judgement]) -> Judgement:
        """A claim that got no item: all that it could mean is taken, or nothing fits."""
        taken = next((option for option in options if option.verdict is not Verdict.INVALID), None)
        refusal = self._say(Why.DUPLICATE, taken.credited) if taken else options[0]
        ruled = refusal.reason.code in (Why.TABLE_NO, Why.HOUSE_NO)
        if self.complete or ruled or claim.meant or claim.word is not None:
            return refusal
        return self._say(Why.MAYBE_UNNAMED, refusal.credited)

    def _by_letter(self, candidate: Candidate) -> Judgement:
        for name in candidate.names:
            if (letter := initial(name, self.language)) in self.task.letters:
                return self._say(Why.FITS_LETTER, candidate, name=name, letters=(letter,))
        return self._say(Why.WRONG_LETTER if candidate.names else Why.UNKNOWN_ITEM, candidate)

    def _by_category(self, candidate: Candidate) -> Judgement:
        for label, why in ((Label.YES, Why.FITS_CATEGORY), (Label.ARGUABLE, Why.ARGUABLE)):
            if matching := [each for each in candidate.evidence if each.label is label]:
                likeliest = max(matching, key=lambda each: each.p)
                unnamed = candidate.name is None and label is Label.ARGUABLE
                code = Why.UNKNOWN_ITEM if unnamed else why
                return self._say(code, candidate, categories=(likeliest.category,))
        return self._say(Why.WRONG_CATEGORY, candidate)

    def _say(self, why: Why, candidate: Candidate | None, **particulars: object) -> Judgement:
        reason = Reason(
            code=why,
            name=candidate.name if candidate else None,
            meaning=candidate.meaning if candidate else None,
            categories=self.task.categories,
            letters=self.task.letters,
        )
        verdict = next((verdict for verdict, codes in _VERDICTS.items() if why in codes), Verdict.ASK)
        return Judgement(verdict=verdict, reason=reason.but(**particulars), credited=candidate)


def _surplus(claims: Sequence[Claim], held: int | None) -> set[int]:
    """The tokens beyond those that the player holds. The least certain are the ones to ask about."""
    own = [index for index, claim in enumerate(claims) if not claim.stray]
    return set() if held is None else set(sorted(own, key=lambda index: -claims[index].confidence)[held:])


def _share_out(options: dict[int, list[Judgement]]) -> dict[int, Judgement]:
    """Give each claim an item of its own: a maximum bipartite matching, valid readings first."""
    usable: dict[int, list[Judgement]] = {}
    holders: dict[str, int] = {}
    chosen: dict[int, Judgement] = {}

    def place(index: int, tried: set[str]) -> bool:
        keyed = [(option.credited.key, option) for option in usable[index] if option.credited]
        # Free items first, so that nobody is moved off their likeliest reading without need.
        for key, option in sorted(keyed, key=lambda pair: pair[0] in holders):
            if key not in tried:
                tried.add(key)
                if key not in holders or place(holders[key], tried):
                    holders[key], chosen[index] = index, option
                    return True
        return False

    # A claim with a doubtful reading to fall back on gives way to one that has none.
    order = sorted(options, key=lambda index: any(each.verdict is Verdict.ASK for each in options[index]))
    for verdict in (Verdict.VALID, Verdict.ASK):
        for index in order:
            if index not in chosen:
                usable[index] = [option for option in options[index] if option.verdict is verdict]
                place(index, set())
    return chosen
