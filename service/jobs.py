"""Work that takes minutes: one job at a time, with progress and cancelling, and never in a photo's way."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Literal, TypeVar

from service.errors import REFUSALS, ServiceError, disk_trouble
from service.rules.values import Value
from service.scoring.reports import Problem

News = TypeVar("News")
Step = TypeVar("Step")

_NICENESS = 10  # a photo then gets nine tenths of a core that they share
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_CANCELLED_WITHIN = 0.1  # seconds
_CLOSED_WITHIN = 3  # seconds


class JobStatus(Value):
    state: Literal["waiting", "running", "done", "cancelled", "failed"] = "waiting"
    stage: str = ""
    done: float = 0
    """The share of this stage, from 0 to 1."""
    problem: Problem | None = None

    @property
    def is_over(self) -> bool:
        return self.state not in ("waiting", "running")


class CancelledError(Exception):
    """Unwinds a job that is no longer wanted."""


class Job:
    """What a piece of work is handed. It ends at the first call that it makes after being cancelled."""

    def __init__(self, watch: Callable[[JobStatus], None] = lambda status: None) -> None:
        self.status = JobStatus()
        self.cancelled = threading.Event()
        self._watch = watch

    def report(self, stage: str, done: float) -> None:
        self._go_on()
        self.status = JobStatus(state="running", stage=stage, done=done)
        self._watch(self.status)

    def aside(
        self, steps: Callable[[Callable[[], News]], Iterator[Step]], news: Callable[[], News]
    ) -> Iterator[Step]:
        """`steps(news)`, in a process of low priority that gives all its memory back when it ends.

        `steps` must be picklable. It sees `news` as it was just before each step.
        """
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_take_steps, args=(steps, theirs), daemon=True)
        process.start()
        theirs.close()
        try:
            while True:
                ours.send(news())
                while not ours.poll(_CANCELLED_WITHIN):
                    self._go_on()
                match ours.recv():
                    case StopIteration():
                        return
                    case Exception() as error:
                        raise error
                    case step:
                        yield step
        except (EOFError, ConnectionError) as error:
            message = (
                "The work was stopped from outside, so close other programs to free memory and try again."
            )
            raise ServiceError("job_died", message) from error
        finally:
            process.kill()
            process.join()
            ours.close()

    def _go_on(self) -> None:
        if self.cancelled.is_set():
            raise CancelledError


class Jobs:
    """Each job has a key, and the last job of a key is remembered."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()
        self._waiting: SimpleQueue[tuple[Job, Callable[[Job], None]] | None] = SimpleQueue()
        # A daemon, so that a download that has stalled cannot hold up Ctrl+C.
        self._worker = threading.Thread(target=self._work, name="jobs", daemon=True)
        self._worker.start()

    def start(self, key: str, work: Callable[[Job], None]) -> None:
        """Does nothing while a job of that key is under way."""
        with self._lock:
            if (status := self.status(key)) is None or status.is_over:
                job = self._jobs[key] = Job()
                self._waiting.put((job, work))

    def status(self, key: str) -> JobStatus | None:
        job = self._jobs.get(key)
        if job and job.cancelled.is_set() and not job.status.is_over:
            return JobStatus(state="cancelled")
        return job.status if job else None

    def cancel(self, key: str) -> None:
        if job := self._jobs.get(key):
            job.cancelled.set()

    def close(self) -> None:
        for key in list(self._jobs):
            self.cancel(key)
        self._waiting.put(None)
        self._worker.join(_CLOSED_WITHIN)

    def _work(self) -> None:
        for job, work in iter(self._waiting.get, None):
            _run(job, work)


def _run(job: Job, work: Callable[[Job], None]) -> None:
    try:
        job.report("", 0)
        work(job)
        job.status = JobStatus(state="done", done=1)
    except CancelledError:
        job.status = JobStatus(state="cancelled")
    except Exception as error:
        job.status = JobStatus(state="failed", problem=_problem(error))


def _problem(error: Exception) -> Problem:
    refusal = disk_trouble(error) if isinstance(error, OSError) else error
    if isinstance(refusal, REFUSALS):
        return Problem(code=refusal.code, message=refusal.message)
    logging.getLogger(__name__).error("A job failed.", exc_info=error)
    return Problem(code="job_failed", message="Something went wrong inside Spotscore, so try again.")


def _take_steps(steps: Callable[[Callable[[], object]], Iterator[object]], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which then ends this
    _give_way()
    try:
        news = [pipe.recv()]
        for step in steps(lambda: news[0]):
            pipe.send(step)
            news[0] = pipe.recv()
        pipe.send(StopIteration())
    except (EOFError, ConnectionError):
        return  # the parent has gone
    except Exception as error:
        pipe.send(error)


def _give_way() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), _BELOW_NORMAL_PRIORITY_CLASS)  # -1 is this process
    else:
        os.nice(_NICENESS)
