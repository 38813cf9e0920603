"""Makes the robot's table again: python -m tools.training"""

import argparse
import os
import sys
import time
from pathlib import Path

SEED = 2
STEPS = 10000
SHIPPED = Path(__file__).parents[2] / "gin" / "robot" / "weights.bin"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description="Learns the robot's table.")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--steps", type=int, default=STEPS, help="batches of about 4,000 decisions")
    parser.add_argument("--out", type=Path, default=SHIPPED, help="default: the table that the game ships")
    parser.add_argument("--start", type=Path, help="the table to go on from (default: that of release 1.0)")
    args = parser.parse_args()
    if args.steps < 1 or args.seed < 0:
        parser.error("--steps must be at least 1, and --seed at least 0")
    if args.out.is_dir() or not args.out.parent.is_dir():
        parser.error(f"cannot write a file at {args.out}")
    if args.start and not (args.start.is_file() and args.start.stat().st_size == SHIPPED.stat().st_size):
        parser.error(f"{args.start} is no table of this network's size")
    # More threads would add sums in another order, and so make another table.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    try:
        from . import simulator
        from .compiling import compiled
        from .tables import from_bytes, released, to_bytes
        from .trainer import Trainer
    except ModuleNotFoundError as missing:
        sys.exit(f'training needs {missing.name}: pip install -e ".[train]"')

    print("Compiling the simulator...", flush=True)
    weights = from_bytes(args.start.read_bytes()) if args.start else released()
    trainer = Trainer(compiled(simulator), args.seed, weights)
    start = time.monotonic()
    for step in range(1, args.steps + 1):
        trainer.step((step - 1) / args.steps)
        if step % 250 == 0 or step in (1, args.steps):
            games = trainer.record.games
            rates = " ".join(f"{won / max(won + lost, 1):4.0%}" for lost, won in games)
            print(
                f"step {step}, {time.monotonic() - start:.0f} s; won, by kind of rival: {rates}", flush=True
            )
            games[:] = 0
    args.out.write_bytes(to_bytes(trainer.weights()))
    print(f"Wrote {args.out}")


if __name__ == "__main__":
    main()
