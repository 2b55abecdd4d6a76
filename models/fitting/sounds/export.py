"""The two networks as ONNX files, each from a spectrogram to what it hears there.

    python -m models.fitting.sounds.export

Both are borrowed and left as they are: aiSFX (Ma and Lerch 2022, CC BY 4.0), which was trained on professional
effects libraries, and the first block of Whisper tiny's encoder (OpenAI, MIT).
"""

import tempfile
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import torch
from onnxruntime import quantization
from torch import nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_weights

from voice_search import paths
from voice_search.analysis.sound.description import FOLDER
from voice_search.analysis.sound.excerpt import main_part, spectrograms, trimmed

# Weights of seven bits cannot overflow the sums of a processor that has only AVX2.
_INT8 = {"per_channel": True, "reduce_range": True, "weight_type": quantization.QuantType.QInt8}


class Aisfx(nn.Module):
    """Needs `pip install --no-deps aisfx==0.1.2`, which holds the weights.

    It has a classifier for each of nine libraries. The first four follow the Universal Category System.
    """

    def __init__(self) -> None:
        super().__init__()
        numbers = [(np.int64(0).__reduce__()[0], "numpy.core.multiarray.scalar"), np.dtype, np.dtypes.Int64DType]
        with torch.serialization.safe_globals(numbers):
            state, libraries = torch.load(distribution("aisfx").locate_file("aisfx/models/checkpoint.pth"), "cpu")
        self.convolutions = nn.ModuleList(_convolution(state, at // 2 + 1, at % 2 + 1) for at in range(8))
        self.fc = nn.ModuleList(
            nn.Sequential(nn.Linear(512, 256), nn.ReLU(), nn.Linear(256, 128), nn.ReLU(), nn.Linear(128, int(count)))
            for _, count in libraries.values()
        )
        self.fc.load_state_dict({name[3:]: value for name, value in state.items() if name.startswith("fc.")})

    def forward(self, bands: torch.Tensor) -> torch.Tensor:
        planes = bands[None, None]
        for at, convolution in enumerate(self.convolutions[:6]):
            planes = convolution(planes).relu()
            planes = functional.max_pool2d(planes, 2) if at % 2 else planes
        frames = planes[0].mean(2)
        embedding = self.convolutions[7](self.convolutions[6](planes).relu()).relu()[0].mean(2).amax(1)
        hidden = [classifier[:2](embedding) for classifier in self.fc]
        # Softened, the chances also tell what a sound is nearly.
        chances = [(classifier[2:](each) / 2).softmax(0) for classifier, each in zip(self.fc, hidden, strict=True)]
        return torch.cat([frames.amax(1), frames.mean(1), *hidden[:4], *chances]).sqrt()


def _convolution(state: dict[str, torch.Tensor], block: int, half: int) -> nn.Conv2d:
    """With its batch normalisation folded in."""
    name = f"embedding_net.conv_block{block}"
    weights = state[f"{name}.conv{half}.weight"]
    mean, variance, scale, shift = (
        state[f"{name}.bn{half}.{part}"] for part in ("running_mean", "running_var", "weight", "bias")
    )
    layer = nn.Conv2d(weights.shape[1], weights.shape[0], 3, padding=1)
    layer.weight, layer.bias = fuse_conv_bn_weights(weights, None, mean, variance, 1e-5, scale, shift)
    return layer


class Whisper(nn.Module):
    """Later blocks know more of speech and less of other sounds."""

    def __init__(self) -> None:
        from transformers import WhisperModel

        super().__init__()
        encoder = WhisperModel.from_pretrained("openai/whisper-tiny").encoder
        self.first, self.second, self.block = encoder.conv1, encoder.conv2, encoder.layers[0]
        self.places = nn.Parameter(encoder.embed_positions.weight[:128].clone())

    def forward(self, bands: torch.Tensor) -> torch.Tensor:
        frames = functional.gelu(self.second(functional.gelu(self.first(bands.T[None]))))[0].T
        frames = frames + self.places[: frames.shape[0]]
        block, attention = self.block, self.block.self_attn
        normal = block.self_attn_layer_norm(frames)
        query, key, value = (
            part(normal).reshape(-1, 6, 64).transpose(0, 1)
            for part in (attention.q_proj, attention.k_proj, attention.v_proj)
        )
        heard = (query @ key.transpose(1, 2) / 8).softmax(2) @ value
        frames = frames + attention.out_proj(heard.transpose(0, 1).reshape(-1, 384))
        frames = frames + block.fc2(functional.gelu(block.fc1(block.final_layer_norm(frames))))
        frames = functional.layer_norm(frames, (384,))
        mean = frames.mean(0)
        return torch.cat([mean, (frames - mean).square().mean(0).sqrt()])


class _Samples(quantization.CalibrationDataReader):
    def __init__(self, spectrograms: list[np.ndarray]) -> None:
        self._inputs = ({"bands": bands} for bands in spectrograms)

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self._inputs, None)


def export(network: nn.Module, samples: list[np.ndarray], path: Path) -> None:
    """`samples` are typical inputs, which set the range of the int8 layers."""
    with tempfile.TemporaryDirectory() as work:
        exact = Path(work, "exact.onnx")
        inputs = {"input_names": ["bands"], "dynamic_axes": {"bands": {0: "frames"}}}
        torch.onnx.export(
            network.eval(), (torch.from_numpy(samples[0]),), exact, dynamo=False, opset_version=17, **inputs
        )
        if isinstance(network, Aisfx):
            quantization.quantize_static(
                exact,
                exact := Path(work, "convolutions.onnx"),
                _Samples(samples),
                quant_format=quantization.QuantFormat.QOperator,
                activation_type=quantization.QuantType.QUInt8,
                op_types_to_quantize=["Conv", "MaxPool", "Relu"],
                **_INT8,
            )
        quantization.quantize_dynamic(exact, path, op_types_to_quantize=["MatMul"], **_INT8)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    samples = [spectrograms(trimmed(main_part(path))) for path in sorted((paths.CORPUS / "sounds").glob("*.ogg"))]
    for name, network in {"aisfx": Aisfx(), "whisper": Whisper()}.items():
        export(network, [each[name] for each in samples], FOLDER / f"{name}.onnx")


if __name__ == "__main__":
    main()
