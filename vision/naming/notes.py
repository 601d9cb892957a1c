"""Work in progress, in a file from which it can go on after a restart."""

import io
import json
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np
import shapely

from vision.files import write_whole
from vision.naming.candidates import Candidate, Candidates
from vision.naming.outlining import Outline


@dataclass
class Notes:
    subject: str
    """Tells this picture and these models from any others."""
    probed: int = 0
    """How many probes of the sweep are done."""
    candidates: Candidates = field(default_factory=Candidates)

    @classmethod
    def read(cls, file: Path, subject: str) -> Self:
        """Blank, unless the file holds notes on this subject."""
        try:
            with np.load(io.BytesIO(file.read_bytes())) as arrays:
                written, probed, rows = json.loads(arrays["rows"].tobytes())
                vectors = iter(arrays["vectors"])
            found = [
                Candidate(
                    Outline(shapely.from_wkb(shape), *merits), votes, wanted, next(vectors) if named else None
                )
                for shape, *merits, votes, wanted, named in rows
            ]
        except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile):
            return cls(subject)
        return cls(subject, probed, Candidates(found)) if written == subject else cls(subject)

    def write(self, file: Path) -> None:
        rows = [
            (it.shape.wkb_hex, it.score, it.stability, each.votes, each.wanted, each.vectors is not None)
            for each in self.candidates.all
            for it in [each.outline]
        ]
        text = json.dumps([self.subject, self.probed, rows]).encode()
        vectors = np.array([each.vectors for each in self.candidates.all if each.vectors is not None])
        np.savez(content := io.BytesIO(), rows=np.frombuffer(text, np.uint8), vectors=vectors)
        write_whole(file, content.getvalue())
