"""Verdicts for one player's claims: what fits, what is a duplicate, and what the table must decide."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from annotations.terms import Language
from service.rules.judging import aim
from service.rules.judging.claims import Candidate, Claim, Judgement, Reason, Ruling
from service.rules.judging.verdicts import Verdict, Why
from service.rules.tasks import Criterion, Task
from service.rules.words.senses import sense_of


@dataclass(frozen=True, kw_only=True)
class Judging:
    """The terms of one round."""

    task: Task
    language: Language
    complete: bool = True
    rulings: Sequence[Ruling] = ()

    def judge(self, claims: Sequence[Claim], *, held: int | None = None, said: int = 0) -> list[Judgement]:
        """Judge one player's claims together, in the reading that makes most of them valid.

        The first `said` of them have been said aloud in that order, and give way to no later one.
        """
        surplus = _surplus(claims, held)
        settled = {index: self._on_its_own(claim, index in surplus) for index, claim in enumerate(claims)}
        player = aim.player_of([self._unruled(claim) for claim in claims if claim.is_weighed])
        options = {
            index: self._options(claim, player)
            for index, claim in enumerate(claims)
            if settled[index] is None
        }
        chosen = self._share_out(options, said)
        return [
            settled[index]
            or self._by_spot(
                claim, chosen.get(index) or self._left_over(claim, options[index], chosen.values())
            )
            for index, claim in enumerate(claims)
        ]

    def assess(self, claim: Claim, candidate: Candidate) -> Judgement:
        """Whether one reading of a claim fits. A ruling beats the pack, which beats the classifier."""
        for ruling in reversed(self.rulings):
            if ruling.subject == candidate.subject:
                return self._say(Why.TABLE_YES if ruling.fits else Why.TABLE_NO, candidate)
        if candidate.house_rule is not None:
            judgement = self._say(Why.HOUSE_YES if candidate.house_rule else Why.HOUSE_NO, candidate)
        else:
            fit, criteria = self.task.assess(candidate, self.language)
            judgement = self._say(fit.why, candidate, name=fit.name, criteria=criteria)
        if claim.is_unseen and judgement.verdict is Verdict.VALID:
            return self._say(Why.UNKNOWN_WORD, candidate)
        return judgement

    def uses(self, judgement: Judgement) -> frozenset[str]:
        """What a player can use only once: the item, and the word too where it is the word that fits."""
        if (item := judgement.credited) is None:
            return frozenset()
        name = self.task.assess(item, self.language)[0].name
        word = name and sense_of(name, item.name or name, item.key, self.language)
        # One outline is one thing, however many names a model has for it.
        return frozenset(filter(None, (item.key, word, item.guess_id and f"outline {item.guess_id}")))

    def _on_its_own(self, claim: Claim, surplus: bool) -> Judgement | None:
        """A verdict that does not depend on the player's other claims."""
        likeliest = aim.likeliest(claim) if claim.is_weighed else next(iter(claim.readings), None)
        ruling = next((each for each in self._rulings_on(claim) if each.is_alone), None)
        if ruling is None and (claim.stray or surplus):
            question = self._say(Why.STRAY_TOKEN if claim.stray else Why.TOO_MANY_TOKENS, likeliest)
            return question.but(about="ownership")
        if ruling and not ((ruling.ownership or ruling.aim) and ruling.fits):
            why = Why.TABLE_YES if ruling.fits else Why.SAME_TWICE if ruling.twice else Why.TABLE_NO
            answer = self._say(why, likeliest)
            return answer.but(about="ownership" if ruling.ownership else "aim" if ruling.aim else "claim")
        if claim.handwriting and claim.handwriting.unclear and claim.meant is None:
            return self._say(Why.UNCLEAR_WORD, likeliest).but(about="claim")
        if claim.ambiguous and claim.meant is None:
            return self._say(Why.AMBIGUOUS_WORD, likeliest, name=claim.word).but(about="claim")
        return None

    def _rulings_on(self, claim: Claim) -> list[Ruling]:
        """Those that this claim brought about, the latest first."""
        return [ruling for ruling in reversed(self.rulings) if ruling.claim == claim.id]

    def _unruled(self, claim: Claim) -> aim.Token:
        """A player's style goes by these, so that a ruling on one token does not unsettle the others."""
        fits = [self.task.assess(each, self.language)[0] for each in claim.possible]
        return aim.Token(
            claim, [(each, fit.why.verdict) for each, fit in zip(claim.possible, fits, strict=True)]
        )

    def _options(self, claim: Claim, player: aim.Player) -> list[Judgement]:
        """What a claim may be taken for, the likeliest first."""
        assessed = {id(each): (each, self.assess(claim, each)) for each in self._readings(claim)}
        if not claim.is_weighed:
            return [judgement for _, judgement in assessed.values()]
        own = self._rulings_on(claim)
        options = []
        token = aim.Token(claim, [(each, judgement.verdict) for each, judgement in assessed.values()])
        for candidate, trust in token.shortlist(player):
            if trust is aim.Trust.SURE or any(each.subject == candidate.subject for each in own):
                options.append(assessed[id(candidate)][1])
            else:
                why = Why.TABLE_YES if any(each.aim for each in own) else Why.MAYBE_MEANT
                options.append(
                    self._say(why, candidate, name=assessed[id(candidate)][1].reason.name).but(about="aim")
                )
        return options

    def _readings(self, claim: Claim) -> Sequence[Candidate]:
        """A token that the table refused as a wheel does not come back as a bicycle, unless it is asked."""
        latest = next((each for each in self._rulings_on(claim) if each.subject), None)
        if latest is None or latest.fits or all(each.subject != latest.subject for each in claim.readings):
            return claim.readings
        ruled = {ruling.subject for ruling in self.rulings}
        return [each for each in claim.readings if each.subject in ruled]

    def _share_out(self, options: dict[int, list[Judgement]], said: int) -> dict[int, Judgement]:
        """Give each claim a reading of its own, valid ones first, by the augmenting paths of a matching."""
        usable: dict[int, list[tuple[Judgement, frozenset[str]]]] = {}
        holdings: dict[int, frozenset[str]] = {}
        chosen: dict[int, Judgement] = {}

        def place(index: int, tried: set[str]) -> bool:
            def rivals(uses: frozenset[str]) -> list[int]:
                return [other for other, held in holdings.items() if other != index and held & uses]

            # Free items first, so that nobody is moved off their likeliest reading without need.
            for option, uses in sorted(usable[index], key=lambda pair: bool(rivals(pair[1]))):
                if len(in_the_way := rivals(uses)) <= 1 and not uses & tried:
                    tried |= uses
                    if all(place(other, tried) for other in in_the_way):
                        holdings[index], chosen[index] = uses, option
                        return True
            return False

        # A claim with a doubtful reading to fall back on gives way to one that has none.
        doubtful = {index for index in options if any(each.verdict is Verdict.ASK for each in options[index])}
        order = sorted(options, key=lambda index: (min(index, said), index in doubtful))
        for verdict in (Verdict.VALID, Verdict.ASK):
            for index in order:
                if index not in chosen:
                    usable[index] = [
                        (each, self.uses(each)) for each in options[index] if each.verdict is verdict
                    ]
                    place(index, set())
        return chosen

    def _left_over(self, claim: Claim, options: list[Judgement], chosen: Collection[Judgement]) -> Judgement:
        """A claim that got no item: all that it could mean is taken, or nothing fits."""
        if not options:
            return self._say(Why.UNKNOWN_ITEM, None)
        # A thing that the token only may have meant does not make it a duplicate.
        options = [each for each in options if each.reason.code is not Why.MAYBE_MEANT] or options
        refusal = options[0]
        if taken := next((each for each in options if each.verdict is not Verdict.INVALID), None):
            # It goes by the name that the player was given it under: the crow is refused as "a bird".
            first = next((each for each in chosen if self.uses(each) & self.uses(taken)), taken)
            if claim.disc and (taken.is_guess or first.is_guess):
                return self._say(Why.MAYBE_TWICE, taken.credited, name=first.reason.name)
            refusal = self._say(Why.DUPLICATE, taken.credited, name=first.reason.name).but(about="claim")
        ruled = refusal.reason.code in (Why.TABLE_NO, Why.HOUSE_NO)
        if self.complete or ruled or refusal.is_guess or claim.meant or claim.word is not None:
            return refusal
        return self._say(Why.MAYBE_UNNAMED, refusal.credited)

    def _by_spot(self, claim: Claim, judgement: Judgement) -> Judgement:
        """An answer for a spot settles only the tokens that no person's name does."""
        unnamed = judgement.reason.code in (Why.UNKNOWN_ITEM, Why.MAYBE_UNNAMED, Why.MAYBE_TWICE)
        if claim.disc is None or not (unnamed or judgement.is_guess):
            return judgement
        here = [each for each in self.rulings if each.spot and each.spot.is_at(claim.disc)]
        if here:
            judgement = self._say(Why.TABLE_YES if here[-1].fits else Why.TABLE_NO, judgement.credited)
        elif claim.ticked is not None:
            judgement = self._say(Why.HOUSE_YES if claim.ticked else Why.HOUSE_NO, judgement.credited)
        return judgement.but(about="spot")

    def _say(
        self,
        why: Why,
        candidate: Candidate | None,
        *,
        name: str | None = None,
        criteria: Sequence[Criterion] = (),
    ) -> Judgement:
        reason = Reason.of(
            criteria or self.task.criteria,
            code=why,
            name=name or (candidate.name if candidate else None),
            meaning=candidate.meaning if candidate else None,
        )
        return Judgement(verdict=why.verdict, reason=reason, credited=candidate)


def _surplus(claims: Sequence[Claim], held: int | None) -> set[int]:
    """The tokens beyond those that the player holds. The least certain are the ones to ask about."""
    own = [index for index, claim in enumerate(claims) if not claim.stray]
    return set() if held is None else set(sorted(own, key=lambda index: -claims[index].confidence)[held:])


def ruling_on(claim: Claim, judgement: Judgement, *, fits: bool, alone: bool = False) -> Ruling:
    """A host's ruling with the reach that the question had. With `alone`, it reaches no other claim."""
    about = "claim" if alone else judgement.about
    return Ruling(
        claim=claim.id,
        fits=fits,
        by="host",
        name=judgement.reason.name,
        subject=judgement.credited.subject if about == "item" and judgement.credited else None,
        spot=claim.disc if about == "spot" else None,
        ownership=about == "ownership",
        aim=about == "aim",
    )
