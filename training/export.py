"""Export a network to ONNX."""

import logging
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import onnx
import torch


def export_network(
    network: torch.nn.Module,
    examples: Mapping[str, torch.Tensor],
    outputs: Sequence[str],
    path: Path,
    free_axes: Mapping[str, Mapping[int, str]] | None = None,
) -> None:
    """Export to one self-contained file. By default, each input's first axis is the batch."""
    axes = free_axes or {name: {0: "queries"} for name in examples}
    sizes = {size: torch.export.Dim(size) for named in axes.values() for size in named.values()}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            tuple(examples.values()),
            path,
            input_names=list(examples),
            output_names=list(outputs),
            dynamic_shapes=[
                {axis: sizes[size] for axis, size in axes[name].items()} for name in examples
            ],
            external_data=False,
            verbose=False,
        )
    # The exporter records stack traces, which hold this machine's paths.
    model = onnx.load(path)
    graph = model.graph
    parts: list[Any] = [model, graph, *graph.node, *graph.input, *graph.output, *graph.initializer]
    for part in parts:
        part.ClearField("metadata_props")
    graph.ClearField("value_info")
    onnx.save(model, path)
