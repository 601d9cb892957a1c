"""Rebuild models/classifier.onnx: python -m models.training.classifier WORDNET_FOLDER"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import torch
from sklearn.decomposition import PCA

from annotations.terms import Category
from models.classifier import MODEL
from models.training.classifier import student
from models.training.classifier.composition import Composer, read_cues
from models.training.classifier.encoder import Encoder
from models.training.classifier.examples import training_examples
from models.training.classifier.senses import Senses
from models.training.classifier.table import compounds, list_terms, noun_logits
from models.training.classifier.teacher import Teacher
from models.training.classifier.wordnet import WordNet

SEED = 0
MADE_UP_PHRASES = 400_000
COMPOUND_REPEATS = 4
TOPIC_SIZE = 11  # principal components of the encoder's vector, which tell the student what a word is about


def rebuild(wordnet_folder: Path, cache: Path) -> None:
    torch.manual_seed(SEED)
    wordnet, encoder = WordNet(wordnet_folder), Encoder(cache)
    senses, examples, cues = Senses(wordnet, encoder), training_examples(), read_cues()

    targets = np.array([example.targets for example in examples], dtype=np.float32)
    teacher = Teacher(encoder, senses.of_examples(examples), targets)
    nouns = noun_logits(teacher, senses, examples, cues)
    terms = list_terms(list(nouns), cues, wordnet)
    print(f"The teacher learnt from {len(examples)} words and judged {len(nouns)}.")

    blank = np.zeros(len(Category), dtype=np.float32)
    logits = np.stack([blank, *(nouns.get(term, blank) for term in terms.rows)]).astype(np.float32)
    topics = PCA(TOPIC_SIZE, whiten=True, random_state=SEED).fit_transform(encoder(list(terms.rows)))
    meanings = np.hstack([logits, np.pad(topics, ((1, 0), (0, 0)))])
    phrases, answers = Composer(terms, logits, cues, np.random.default_rng(SEED)).sample(MADE_UP_PHRASES)
    real = compounds(terms, cues)
    phrases = np.concatenate([phrases, *[np.array(list(real.values()))] * COMPOUND_REPEATS])
    answers = np.concatenate([answers, *[logits[[terms.rows[name] for name in real]]] * COMPOUND_REPEATS])
    net = student.train(meanings, sorted({terms.rows[cue.word] for cue in cues}), phrases, answers)
    print(f"The student learnt from {len(real)} real compounds and {MADE_UP_PHRASES} made-up phrases.")

    metadata = terms.metadata() | {
        "categories": " ".join(Category),
        "base_rates": " ".join(f"{rate:.3f}" for rate in targets.mean(axis=0)),
        "wordnet_licence": wordnet.licence(),
    }
    student.export(net, metadata, MODEL)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Rebuild the classifier from the vocabulary and WordNet.")
    parser.add_argument("wordnet", type=Path, help="the folder that holds WordNet 3.0's data.noun")
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "spotscore-classifier"))
    arguments = parser.parse_args()
    rebuild(arguments.wordnet, arguments.cache)
