"""What the referee says, in one TOML file for each language. `en.toml` explains the notation."""

from service.phrases.book import Phrasebook, phrasebook
from service.phrases.grammar import Subject, subject

__all__ = ["Phrasebook", "Subject", "phrasebook", "subject"]
