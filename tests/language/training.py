"""The steps that `train_choice` and `train_hunch` share."""

import sys

import msgspec


def train(lines, example, lessons, vectors, weights):
    """Write the drifts tuned on these lines, then the weights fitted to their lessons."""
    try:
        from tests.language import tuning
    except ModuleNotFoundError as error:
        sys.exit(f"Training needs {error.name}: pip install torch numpy")

    def tuned(some):
        return tuning.tuned([example(*each) for each in some])

    vectors.write_bytes(msgspec.msgpack.encode(tuned(lines), order="deterministic"))
    found = list(lessons(lines, tuned))
    weights.write_bytes(msgspec.json.encode(tuning.fit(*zip(*found, strict=True))) + b"\n")
    print(f"{len(lines)} lines, {vectors.stat().st_size // 1000} KB")
