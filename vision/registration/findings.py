"""The boards that have been found in one photo so far, and the test that each must pass."""

from dataclasses import dataclass, field

from vision.imaging.geometry import Array
from vision.registration.align import refine
from vision.registration.homography import Registration

# Agreement is the share of a picture's pattern that is seen in its place.
MIN_AGREEMENT = 0.4  # a hand may hide half of a board
SURE_AGREEMENT = 0.75  # tokens hide less than the rest, so no other picture need be tried there
MIN_RIVAL_SUPPORT = 0.5  # of the inliers of the board that holds the spot: fewer are not worth refining


@dataclass
class Findings:
    image: Array = field(repr=False)
    """The photo, in grey."""
    supports: dict[Registration, int] = field(default_factory=dict)
    """Each board, with its count of inliers."""

    @property
    def fits(self) -> list[Registration]:
        return list(self.supports)

    @property
    def settled(self) -> list[Registration]:
        return [fit for fit in self.supports if fit.agreement >= SURE_AGREEMENT]

    def start_over(self) -> None:
        """Another kind of search counts its inliers otherwise, so it may challenge any board."""
        self.supports = dict.fromkeys(self.supports, 0)

    def is_outmatched(self, guess: Registration, support: int) -> bool:
        return any(support < MIN_RIVAL_SUPPORT * self.supports[rival] for rival in self._rivals(guess))

    def consider(self, guess: Registration, support: int) -> Registration | None:
        """Keep a guess, refined, if it looks like its picture. Of two for one spot, the more alike wins."""
        if not guess.plausible or self.is_outmatched(guess, support):
            return None
        fit = refine(self.image, guess)
        if MIN_AGREEMENT / 3 < fit.agreement < SURE_AGREEMENT:
            fit = max(fit, refine(self.image, fit), key=lambda fit: fit.agreement)
        rivals = self._rivals(fit)
        if fit.agreement < MIN_AGREEMENT or any(fit.agreement <= rival.agreement for rival in rivals):
            return None
        self.supports = {each: n for each, n in self.supports.items() if each not in rivals} | {fit: support}
        return fit

    def _rivals(self, fit: Registration) -> list[Registration]:
        return [other for other in self.supports if other.overlaps(fit)]
