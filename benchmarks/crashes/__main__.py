"""`python -m benchmarks.crashes [play|boards]`: one trial, or both."""

import sys

from benchmarks.crashes import boards, play

TRIALS = {"play": play.trial, "boards": boards.trial}

if __name__ == "__main__":
    sys.exit(sum(TRIALS[name]() for name in sys.argv[1:] or TRIALS) > 0)
