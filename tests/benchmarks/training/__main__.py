"""Trains `assets/evaluation.json` from nothing, by self-play. See docs/bots.md.

python -m tests.benchmarks.training FOLDER [--tables N] [--jobs N]

The folder keeps what each table taught, so a run may be stopped, and a later one goes on from it.
"""

import io
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from joblib import Parallel, delayed

from game.analysis.bots.learned.network import NETWORKS_FILE, networks_text
from game.content.whole_files import write_atomically
from tests.benchmarks.training.fitting import fitted, unexplained, untrained
from tests.benchmarks.training.self_play import play_table

GENERATION = 50
"""How many tables are played between one fit and the next."""
EPOCHS = 24


def _file(folder, number):
    return folder / f"{number}.npz"


def _keep_table(folder, number, networks):
    kept = io.BytesIO()
    np.savez(kept, **play_table(number, networks, by_hand=number < GENERATION))
    write_atomically(_file(folder, number), kept.getvalue())


def kept_examples(folder, numbers):
    """All that some tables taught."""
    tables = [dict(np.load(_file(folder, number))) for number in numbers]
    return {name: np.concatenate([table[name] for table in tables]) for name in tables[-1]}


def main(
    folder: Path,
    tables: Annotated[int, typer.Option(min=1, help="Each is a game of every mission.")] = 400,
    jobs: Annotated[int, typer.Option(help="Processes to play in, or -1 for every core.")] = -1,
):
    folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, tables, GENERATION):
        generation = range(first, min(first + GENERATION, tables))
        if wanted := [number for number in generation if not _file(folder, number).exists()]:
            networks = fitted(kept_examples(folder, range(first)), EPOCHS) if first else untrained()
            Parallel(jobs)(delayed(_keep_table)(folder, number, networks) for number in wanted)
            new = kept_examples(folder, generation)
            print(
                f"{generation.stop} tables. On these new games the last fit missed the margin by "
                f"{unexplained(networks, new):.2f}, and the count by "
                f"{unexplained(untrained(), new):.2f}."
            )
    networks = fitted(kept_examples(folder, range(tables)), EPOCHS)
    write_atomically(Path(str(NETWORKS_FILE)), networks_text(networks))


if __name__ == "__main__":
    typer.run(main)
