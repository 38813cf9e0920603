"""Two-layer networks and their optimiser, in NumPy."""

from typing import Any

import numpy as np

Array = Any


class Optimiser:
    """Adam along the main axes of a matrix's own gradients (SOAP), as the inputs overlap heavily."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self.mean, self.square = np.zeros(shape), np.zeros(shape)
        self.spreads = [np.eye(side) * 1e-12 for side in shape]
        self.axes = [np.eye(side) for side in shape]
        self.steps = 0

    def step(self, slope: Array) -> Array:
        """The direction in which the loss rises, about one unit long in each weight."""
        self.steps += 1
        self.spreads[0] += 0.01 * (slope @ slope.T - self.spreads[0])
        self.spreads[1] += 0.01 * (slope.T @ slope - self.spreads[1])
        if self.steps < 10 or self.steps % 25 == 0:
            self.axes = [np.linalg.eigh(spread)[1] for spread in self.spreads]
        left, right = self.axes
        self.mean += 0.1 * (slope - self.mean)
        self.square += 0.02 * ((left.T @ slope @ right) ** 2 - self.square)
        noise = np.sqrt(self.square / (1 - 0.98**self.steps))
        turned = left.T @ self.mean @ right / (noise + 1e-3 * noise.mean() + 1e-12)
        return left @ np.clip(turned, -1, 1) @ right.T


class Net:
    """Two rectified layers with outputs in points. One of the inputs is a constant, so there are no biases.

    With `grains`, every pass rounds as the board does: each layer's weights to multiples of its grain, and
    its levels down to multiples of `1 / levels`.
    """

    POINTS = 8  # What an output of 1 means.
    CEILING = 8  # Sums beyond this are pushed back. The board's wrap at 16.

    def __init__(self, sizes: tuple[int, int, int, int], random: np.random.Generator) -> None:
        shapes = list(zip(sizes, sizes[1:]))
        self.weights = [random.normal(0, (2 / shape[0]) ** 0.5, shape) for shape in shapes]
        self.weights[0] -= self.weights[0].mean(0)
        self.optimisers = [Optimiser(shape) for shape in shapes]
        self.grains: list[Array] = []
        self.levels = 0

    def layers(self) -> list[Array]:
        rounded = [np.round(each / grain) * grain for each, grain in zip(self.weights, self.grains)]
        return [each.astype(np.float32) for each in rounded or self.weights]

    def forward(self, inputs: Array) -> tuple[Array, list[Array]]:
        """(outputs, the trail that `learn` needs)."""
        *hidden, last = self.layers()
        trail = [inputs]
        for layer in hidden:
            sums = trail[-1] @ layer
            levels = np.maximum(sums, 0)
            trail += [sums, np.floor(levels * self.levels) / self.levels if self.levels else levels]
        return trail[-1] @ last * self.POINTS, trail

    def learn(self, trail: list[Array], errors: Array, rate: float) -> None:
        """One step against the loss whose slope in the outputs is `errors`."""
        inputs, first_sums, one, second_sums, two = trail
        _, second, last = self.layers()
        back_two = errors @ last.T * (second_sums > 0) + self._excess(second_sums)
        back_one = back_two @ second.T * (first_sums > 0) + self._excess(first_sums)
        slopes = inputs.T @ back_one, one.T @ back_two, two.T @ errors
        for weights, optimiser, slope in zip(self.weights, self.optimisers, slopes):
            weights -= rate * (optimiser.step(slope.astype(np.float64) / len(inputs)) + 0.005 * weights)

    def _excess(self, sums: Array) -> Array:
        return sums - np.clip(sums, -self.CEILING, self.CEILING) if self.levels else 0
