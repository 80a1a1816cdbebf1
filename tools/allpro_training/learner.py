"""Gradient descent on the evaluation's weights."""

from itertools import pairwise

import numpy as np

from sideline.quick_count.bots.evaluation import Evaluation, Floats, read_outputs

HIDDEN = (128, 48)
BATCH = 1024
AVERAGED = 750
"""Play uses the mean of about this many steps' weights. Any one step's are too noisy to rank
close actions."""
WIN_WEIGHT = 2.0


class Descent:
    """RMSProp along the principal axes of a matrix's gradients, after SOAP (Vyas and others, 2024).

    The features overlap a great deal, so descent along each weight by itself needs more games.
    """

    def __init__(self, weights: Floats) -> None:
        self.weights = np.atleast_2d(weights)
        self.square = np.zeros_like(self.weights)
        self.spreads = [np.zeros((size, size), np.float32) for size in self.weights.shape]

    def step(self, gradient: Floats, rate: float, number: int) -> None:
        gradient = np.atleast_2d(gradient)
        # The small constants keep a dead unit's moments out of the slow subnormal range.
        if number % 4 == 1:
            for spread, side in zip(self.spreads, (gradient, gradient.T), strict=True):
                spread += 0.02 * (side @ side.T - spread) + 1e-20
        if number % 100 == 1 or number in (9, 33):
            self.axes = [np.linalg.eigh(spread).eigenvectors for spread in self.spreads]
        left, right = self.axes
        turned = left.T @ gradient @ right
        self.square += max(0.02, 1 / number) * (turned * turned - self.square) + 1e-20
        change = left @ (turned / (np.sqrt(self.square) + 1e-7)) @ right.T
        self.weights -= rate * min(1, number / 100) * change


class Learner:
    def __init__(self, columns: int, random: np.random.Generator) -> None:
        weights = []
        for wide, narrow in pairwise((columns, *HIDDEN, 2)):
            scale = 0.01 if narrow == 2 else wide**-0.5
            weights += [random.normal(0, scale, (wide, narrow)), np.zeros(narrow)]
        self.latest = Evaluation([layer.astype(np.float32) for layer in weights])
        self.average = Evaluation([layer.copy() for layer in self.latest.weights])
        self.random, self.steps = random, 0
        self.descents = [Descent(layer) for layer in self.latest.weights]

    def study(self, rows: Floats, targets: Floats, rate: float) -> None:
        """Go once through these lessons."""
        for places in np.array_split(self.random.permutation(len(rows)), len(rows) // BATCH + 1):
            self.steps += 1
            gradients = self._gradients(rows[places], targets[places])
            for descent, gradient in zip(self.descents, gradients, strict=True):
                descent.step(gradient, rate, self.steps)
            pull = 1 / min(AVERAGED, 1 + self.steps / 20)
            for mean, latest in zip(self.average.weights, self.latest.weights, strict=True):
                mean += pull * (latest - mean)

    def _gradients(self, rows: Floats, targets: Floats) -> list[Floats]:
        weights, layers = self.latest.weights, self.latest.layers(rows)
        win, margin = read_outputs(rows, layers[-1])
        error = np.stack([margin - targets[:, 1], WIN_WEIGHT * (win - targets[:, 0])], 1) / BATCH
        gradients: list[Floats] = []
        for depth in reversed(range(len(layers) - 1)):
            gradients[:0] = [layers[depth].T @ error, error.sum(0)]
            if depth:
                error = (error @ weights[2 * depth].T) * (layers[depth] > 0)
        return gradients
