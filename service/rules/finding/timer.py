"""The round's timer. It keeps a deadline rather than ticking, so every screen can follow it alone."""

from service.rules.values import Value


class Timer(Value):
    left: float
    """Seconds on the timer while it stands still."""
    ends_at: float | None = None
    on_hold: bool = False
    """It was running, and has been paused."""

    def started(self, now: float) -> "Timer":
        return self if self.ends_at is not None else Timer(left=self.left, ends_at=now + self.left)

    def paused(self, now: float) -> "Timer":
        return self if self.ends_at is None else Timer(left=self.ends_at - now, on_hold=True)

    def stopped(self, now: float) -> "Timer":
        return self if self.is_up(now) else Timer(left=0, ends_at=now)

    def is_up(self, now: float) -> bool:
        return self.ends_at is not None and now >= self.ends_at

    def rings_at(self, now: float) -> float | None:
        """None while it stands still, and once it has rung."""
        return None if self.is_up(now) else self.ends_at
