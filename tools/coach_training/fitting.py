"""Fitting the networks: AdamW on the two halves' log losses."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from coach_training.examples import Examples
from coach_training.masking import at_random
from sideline.football.coach.inputs import FACTS, WIDTH, Matrix, encode
from sideline.football.coach.network import Network, from_logits

HIDDEN = (96, 48)
EPOCHS = 20
BATCH = 512
RATE = 0.004
DECAY = 0.08


def fit(examples: Examples, members: int, seed: int) -> Network:
    facts = examples.facts.copy()
    facts[:, FACTS.index("years_ago")] = examples.season.max() - examples.season
    targets = np.column_stack([examples.offense == 1, np.eye(3)[examples.defense]])
    counted = np.column_stack([examples.offense >= 0, np.ones((len(examples), 3))])
    fitted = [
        _fit_one(facts, targets.astype(np.float32), counted.astype(np.float32), seed + member)
        for member in range(members)
    ]
    stacked = [np.stack(arrays) for arrays in zip(*fitted, strict=True)]
    return Network(stacked[::2], stacked[1::2])


def _fit_one(facts: Matrix, targets: Matrix, counted: Matrix, seed: int) -> list[Matrix]:
    """One network's weights and biases, alternating."""
    chance = np.random.default_rng(seed)
    arrays = []
    for before, after in pairwise((WIDTH, *HIDDEN, 4)):
        arrays.append(chance.normal(0, before**-0.5, (before, after)).astype(np.float32))
        arrays.append(np.zeros((1, after), np.float32))
    means = [np.zeros_like(array) for array in arrays]
    squares = [np.zeros_like(array) for array in arrays]
    batches = len(facts) // BATCH
    for step, (inputs, rows) in enumerate(_batches(facts, chance), 1):
        rate = RATE * min(step / 200, 1 - step / (EPOCHS * batches))
        gradients = _gradients(arrays, inputs, targets[rows], counted[rows])
        for array, mean, square, gradient in zip(arrays, means, squares, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            array -= rate * (mean / (np.sqrt(square) + 1e-7) + DECAY * array)
            # A dead unit's numbers decay into subnormal floats, which are very slow.
            if step % 100 == 0:
                for values in (array, mean, square):
                    values[np.abs(values) < 1e-20] = 0
    return arrays


def _batches(
    facts: Matrix, chance: np.random.Generator
) -> Iterator[tuple[Matrix, NDArray[np.int64]]]:
    for _ in range(EPOCHS):
        masked, order = at_random(facts, chance), chance.permutation(len(facts))
        for rows in order[: len(facts) // BATCH * BATCH].reshape(-1, BATCH):
            yield encode(masked[rows]), rows


def _gradients(
    arrays: list[Matrix], inputs: Matrix, targets: Matrix, counted: Matrix
) -> list[Matrix]:
    weights, biases = arrays[::2], arrays[1::2]
    layers = [inputs]
    for weight, bias in zip(weights[:-1], biases[:-1], strict=True):
        layers.append(np.maximum(layers[-1] @ weight + bias, 0))
    error = (from_logits(layers[-1] @ weights[-1] + biases[-1]) - targets) * counted / len(inputs)
    gradients: list[Matrix] = []
    for weight, layer in zip(reversed(weights), reversed(layers), strict=True):
        gradients[:0] = [layer.T @ error, error.sum(axis=0, keepdims=True)]
        if layer is not inputs:
            error = (error @ weight.T) * (layer > 0)
    return gradients
