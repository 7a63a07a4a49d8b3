"""Kill real processes at random moments, and count how many recover: python kill.py TIMES.

Each victim is forked from this process, which saves importing torch every time.
"""

import json
import multiprocessing
import random
import shutil
import sys
import tempfile
import time
from pathlib import Path

import torch

import asd_nb
from asd_nb.core import training
from asd_nb.core.detector import record
from asd_nb.core.simulate import write_dataset
from asd_nb.tools import cli, experiment  # noqa: F401  Imported here, so that victims start on the work at once


def start(work, *arguments):
    process = multiprocessing.get_context("fork").Process(target=work, args=arguments)
    process.start()
    return process


def command(*arguments):
    sys.stdout = sys.stderr
    cli.app([str(argument) for argument in arguments])


def kill_after(process, seconds):
    """Whether the process was still at work."""
    time.sleep(seconds)
    process.kill()
    process.join()
    return process.exitcode == -9


def resumes(arguments, out, result, times):
    """Kill a command, repeat it, and compare its result with an unbroken run's, byte for byte."""
    began = time.monotonic()
    start(command, *arguments).join()
    seconds, expected, outcomes = time.monotonic() - began, result.read_bytes(), []
    while len(outcomes) < times:
        shutil.rmtree(out)
        out.mkdir()
        if kill_after(start(command, *arguments), random.uniform(0.1, 0.9) * seconds):
            start(command, *arguments).join()
            outcomes.append(result.exists() and result.read_bytes() == expected)
    return sum(outcomes)


def save_forever(detector, path):
    while True:
        detector.save(path)


def survives(path, clips, times):
    """Kill a process that does nothing but save over a model."""
    detector = asd_nb.load(path)
    expected = list(detector.anomaly_score(clips))
    return sum(
        kill_after(start(save_forever, detector, path), random.uniform(0.05, 0.2))
        and list(asd_nb.load(path).anomaly_score(clips)) == expected
        for _ in range(times)
    )


def main(times):
    random.seed(0)
    torch.set_num_threads(1)
    torch.optim.AdamW([torch.zeros(1)])  # The first optimiser imports much of torch
    training.CHECKPOINT_SECONDS = 0.1
    record.now = lambda: "2027-01-01T00:00:00+00:00"  # The one thing in a model that may differ between runs
    with tempfile.TemporaryDirectory() as folder:
        data, out = write_dataset(Path(folder, "data"), ["fan"], n_train=20, n_test=2, seconds=1), Path(folder, "out")
        shared = ["--set", "epochs=60", "--set", "device=cpu"]
        fit = ["fit", data / "fan/train", "-o", out / "m.asd", "-d", "vidnn", *shared]
        found = {"training": resumes(fit, out, out / "m.asd", times)}
        found["saving"] = survives(out / "m.asd", data / "fan/test", times)
        run = ["run", data, "-o", out, "-d", "ae_mse", "-d", "neighbors", "--seeds", 2, *shared]
        found["asd run"] = resumes(run, out, out / "scores.csv", times)
    print(json.dumps(found))


if __name__ == "__main__":
    main(int(sys.argv[1]))
