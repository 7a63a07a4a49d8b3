"""What the check notebooks share: a small version of each detector, and a way to run `asd`."""

import contextlib
import io
import logging
import os
import subprocess
import sys

import torch

from asd_nb.core.messages import InputError

# nbdev_test runs a notebook on every core. If each also took a thread a core, torch would be ten times slower
if os.environ.get("IN_TEST") and "OMP_NUM_THREADS" not in os.environ:
    os.environ["OMP_NUM_THREADS"] = "1"  # For the commands that the checks run
    torch.set_num_threads(1)

ASD = [sys.executable, "-c", "from asd_nb.tools.cli import main; main()"]
SMALL = {
    "neighbors": "neighbors",
    "ae_mse": "ae_mse:epochs=40:learning_rate=0.01:stride=4:batch_size=64",
    "ae_mahala": "ae_mahala:epochs=40:learning_rate=0.01:stride=4:batch_size=64",
    "vidnn": "vidnn:epochs=4:n_fft=512",
    "cpc_vae": "cpc_vae:epochs=3:gru_size=16:n_fft=512",
    "vae_gmm": "vae_gmm:epochs=5:components=2",
    "ddpm": "ddpm:preset=tiny:steps=40:batch_size=2:ddim_steps=1",
    "embedding": "embedding:steps=30:width=16",
    "ensemble": "ensemble:members=neighbors+vidnn:epochs=2:n_fft=512",
}


def asd(*arguments, status=0, stdin=b"", launcher=ASD, environment=None):
    """Run the command as a real process. Returns its standard output and error."""
    command, environment = [*launcher, *map(str, arguments)], os.environ | (environment or {})
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=300, env=environment)
    out, err = done.stdout.decode(), done.stderr.decode()
    assert done.returncode == status and "Traceback" not in err, f"status {done.returncode}\n{err}"
    return out, err


def refused(call, *words):
    """Assert that `call` raises an InputError whose message holds all of `words`. Returns the message."""
    try:
        call()
    except InputError as error:
        assert all(str(word) in str(error) for word in words), error
        return str(error)
    raise AssertionError(f"not refused: {words}")


@contextlib.contextmanager
def notices():
    """Collect what the package logs."""
    handler = logging.StreamHandler(text := io.StringIO())
    logging.getLogger("asd_nb").addHandler(handler)
    try:
        yield text
    finally:
        logging.getLogger("asd_nb").removeHandler(handler)
