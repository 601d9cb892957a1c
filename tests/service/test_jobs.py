import ctypes
import os
import sys
import threading
import time

import pytest

from service.errors import ServiceError
from service.jobs import CancelledError, Job, Jobs
from vision import PhotoError


@pytest.fixture
def jobs():
    jobs = Jobs()
    yield jobs
    jobs.close()


def ending(jobs, key):
    while not jobs.status(key).is_over:
        time.sleep(0.01)
    return jobs.status(key)


def test_jobs_take_turns_show_progress_and_can_be_cancelled(jobs):
    halfway, ran = threading.Event(), []

    def endless(job):
        while True:
            job.report("looking", 0.5)
            halfway.set()
            time.sleep(0.01)

    jobs.start("a", endless)
    for key in "abc":
        jobs.start(key, lambda job, key=key: ran.append(key))
    halfway.wait()
    assert (jobs.status("a").stage, jobs.status("a").done, jobs.status("b").state) == (
        "looking",
        0.5,
        "waiting",
    )
    jobs.cancel("b")
    jobs.cancel("a")
    assert [ending(jobs, key).state for key in "abc"] == ["cancelled", "cancelled", "done"]
    assert ran == ["c"]


@pytest.mark.parametrize(
    ("error", "code"),
    [
        (ServiceError("mine", "No."), "mine"),
        (OSError(28, "Full"), "disk_trouble"),
        (KeyError(), "job_failed"),
    ],
)
def test_a_failure_is_reported_and_the_job_can_be_tried_again(jobs, error, code):
    def fail(job):
        raise error

    jobs.start("a", fail)
    assert ending(jobs, "a").problem.code == code
    jobs.start("a", lambda job: None)
    assert ending(jobs, "a").state == "done"


def niceness():
    if sys.platform != "win32":
        return os.nice(0)
    priority_class = ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1))
    return {0x40: 2, 0x4000: 1}.get(priority_class, 0)  # idle, and below normal


def obey(news):
    while (order := news()) != "stop":
        if order == "refuse":
            raise PhotoError("blurred", "Hold still.")
        if order == "die":
            os._exit(1)
        if order == "hang":
            time.sleep(3600)
        yield order, niceness()


def aside(*orders, job=None):
    return list((job or Job()).aside(obey, iter(orders).__next__))


def test_steps_aside_hear_the_news_and_give_way():
    (first, theirs), (second, _) = aside("one", "two", "stop")
    assert (first, second) == ("one", "two")
    assert theirs > niceness()


@pytest.mark.parametrize(("order", "code"), [("refuse", "blurred"), ("die", "job_died")])
def test_what_goes_wrong_aside_is_a_refusal_here(refused, order, code):
    with refused(code):
        aside(order)


def test_a_step_aside_is_cancelled_in_its_middle():
    job = Job()
    job.cancelled.set()
    with pytest.raises(CancelledError):
        aside("hang", job=job)
