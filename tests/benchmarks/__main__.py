"""`python -m tests.benchmarks [NAME...]` prints the figures, and fails if a target is missed."""

from tests.benchmarks.running import main

if __name__ == "__main__":
    main()
