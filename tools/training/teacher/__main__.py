"""The teacher's jobs. tools/train_nets runs them in order."""

import argparse
import json
import pickle
import sys
from collections.abc import Callable
from pathlib import Path

import torch

from .contest import play_contest
from .decks import read_corpus
from .distil import distil
from .files import replacing
from .games import load_library
from .label import label
from .model import load_teacher
from .oracle import fuse_if_faster
from .student_net import StudentNet
from .teach import Course, School


def between(lowest: int, highest: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not lowest <= int(text) <= highest:
            raise argparse.ArgumentTypeError(f"{text} is not from {lowest} to {highest}")
        return int(text)

    return whole_number


def new_file(text: str) -> Path:
    if Path(text).exists():
        raise argparse.ArgumentTypeError(f"{text} exists")
    if not Path(text).parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {Path(text).parent}")
    return Path(text)


def run_teach(options: argparse.Namespace) -> None:
    course = Course(
        options.seconds, options.imitate, options.simulations, options.rate, options.tables
    )
    School(load_library(options.programs), options.start, options.out, course).run()


def run_contest(options: argparse.Namespace) -> None:
    challenger, champion = load_teacher(options.challenger), load_teacher(options.champion)
    library = load_library(options.programs)
    tally = play_contest(library, challenger, champion, options.pairs, options.simulations)
    print(json.dumps({"games": tally.games, "wins": tally.wins, "losses": tally.losses}, indent=2))


def run_label(options: argparse.Namespace) -> None:
    teacher, library = load_teacher(options.teacher), load_library(options.programs)
    fuse_if_faster(teacher)
    records, positions = label(
        library, teacher, options.weights, options.size, options.seed, options.games
    )
    with replacing(options.out) as unfinished:
        unfinished.write_bytes(records)
    print(f"{options.out}: {positions} positions")


def run_distil(options: argparse.Namespace) -> None:
    torch.backends.cuda.matmul.allow_tf32 = True
    library = load_library(options.programs)
    corpus = read_corpus(library, options.files)
    net = StudentNet(library, options.start, corpus.rule_code)
    distil(net, corpus, options.out, options.seconds, options.rate)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m tools.training.teacher", description=__doc__)
    parser.add_argument(
        "--programs", type=Path, default="build-teacher/bin", help="the folder of teacher_games.so"
    )
    jobs = parser.add_subparsers(required=True, metavar="JOB")

    job = jobs.add_parser("teach", help="improve a teacher by self-play")
    job.set_defaults(run=run_teach)
    job.add_argument("--start", type=Path, help="the teacher to go on from (default: a random one)")
    job.add_argument("--out", type=new_file, required=True)
    job.add_argument("--seconds", type=between(1, 10**7), required=True)
    job.add_argument("--imitate", type=between(0, 10**7), default=0, help="seconds, at the start")
    job.add_argument("--simulations", type=between(1, 10**4), default=80, help="for a move")
    job.add_argument("--rate", type=float, default=0.003, help="the first learning rate")
    job.add_argument("--tables", type=between(1, 8192), default=2048, help="games in an arena")

    job = jobs.add_parser("contest", help="play two teachers against each other")
    job.set_defaults(run=run_contest)
    job.add_argument("challenger", type=Path)
    job.add_argument("champion", type=Path)
    job.add_argument("--pairs", type=between(1, 4096), default=256, help="of games")
    job.add_argument("--simulations", type=between(1, 10**4), default=24, help="for a move")

    job = jobs.add_parser("label", help="write labels for `dolmen train`")
    job.set_defaults(run=run_label)
    job.add_argument("teacher", type=Path)
    job.add_argument("--weights", type=Path, required=True, help="the net that finds the positions")
    job.add_argument("--out", type=new_file, required=True)
    # The file then stays within what `dolmen train` reads.
    job.add_argument("--games", type=between(1, 32_000), required=True)
    job.add_argument("--size", type=between(9, 26), default=15)
    job.add_argument("--seed", type=between(0, 2**32 - 1), default=1)

    job = jobs.add_parser("distil", help="fit the engine's net to labels")
    job.set_defaults(run=run_distil)
    job.add_argument("files", type=Path, nargs="+", help="labels or games, all of one rule")
    job.add_argument("--start", type=Path, help="the net to go on from (default: a random one)")
    job.add_argument("--out", type=new_file, required=True)
    job.add_argument("--seconds", type=between(1, 10**7), required=True)
    job.add_argument("--rate", type=float, default=0.012, help="the first learning rate")
    return parser


def main() -> None:
    options = make_parser().parse_args()
    torch.backends.cudnn.benchmark = True
    try:
        options.run(options)
    except (OSError, ValueError, pickle.UnpicklingError) as error:
        sys.exit(f"teacher: {error}")


if __name__ == "__main__":
    main()
