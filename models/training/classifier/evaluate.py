"""Measure the net alone on the held-out words: python -m models.training.classifier.evaluate

It needs no training tools. Arguable labels are left out of every figure but calibration.
"""

import numpy as np
from numpy.typing import NDArray

from annotations.terms import Category
from models.classifier import YES_FROM, Classifier, no_below
from models.training.classifier.examples import held_out_examples

Table = NDArray[np.float64]


def auc(p: Table, truth: Table) -> float:
    yes, no = p[truth == 1][:, None], p[truth == 0]
    return float(np.mean((yes > no) + 0.5 * (yes == no)))


def calibration_error(p: Table, truth: Table) -> float:
    """The mean gap between probability and outcome, over ten bands of probability."""
    bands = (p * 10).astype(int)
    return float(sum(abs((p - truth)[bands == band].sum()) for band in range(10)) / p.size)


def figures(classifier: Classifier) -> dict[str, float]:
    examples = held_out_examples()
    answers = [classifier.probabilities(example.name) for example in examples]
    p = np.array([[(answer or classifier.base_rates)[each] for each in Category] for answer in answers])
    truth = np.array([example.targets for example in examples])
    known = np.array([answer is not None for answer in answers])[:, None]
    yes, no, clear = (
        known & (p >= YES_FROM),
        known & (p < [no_below(each) for each in Category]),
        truth != 0.5,
    )
    aucs = {f"auc {each}": auc(p[:, column], truth[:, column]) for column, each in enumerate(Category)}
    return aucs | {
        "words": len(examples),
        "known": float(known.mean()),
        "auc": float(np.mean(list(aucs.values()))),
        "decided": float((yes | no)[clear].mean()),
        "agrees": float((yes == (truth == 1))[(yes | no) & clear].mean()),
        "wrongly_refused": float(no[truth == 1].mean()),
        "calibration_error": calibration_error(p, truth),
    }


if __name__ == "__main__":
    for name, figure in figures(Classifier()).items():
        print(f"{name:18} {figure:.3g}")
