"""One layer of SigLIP as an int8 ONNX graph. The picture and text towers have twelve each, of the same form."""

from collections.abc import Callable

import numpy as np

from voice_search.native import load_library

onnx = load_library("onnx")


def _linear(name: str, source: str) -> str:
    # Each token is scaled by its own peak, because a few tokens are a hundred times the size of the rest.
    return f"""
        {name}_size = Abs({source})
        {name}_peak = ReduceMax<axes=[-1]>({name}_size)
        {name}_input = Div({source}, {name}_peak)
        {name}_product = com.microsoft.DynamicQuantizeMatMul({name}_input, {name}_weight, {name}_scale)
        {name}_rescaled = Mul({name}_product, {name}_peak)
        {name} = Add({name}_rescaled, {name}_bias)
    """


# A token that stands for several patches draws that much more attention: `log_counts` says how many.
_GRAPH = f"""
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    layer (float[N, 768] tokens, float[N] log_counts) => (float[N, 768] output, float[1, 1, N, 64] mean_keys)
    <int64[4] by_head = {{-1, 3, 12, 64}}, int64[2] by_token = {{-1, 768}}> {{
        normed = LayerNormalization<epsilon=1e-6>(tokens, norm1_weight, norm1_bias)
        {_linear("qkv", "normed")}
        parted = Reshape(qkv, by_head)
        heads = Transpose<perm=[1, 2, 0, 3]>(parted)
        queries, keys, values = Split<axis=0>(heads)
        mean_keys = ReduceMean<axes=[1]>(keys)
        scores = com.microsoft.FusedMatMul<transB=1, alpha=0.125>(queries, keys)
        counted = Add(scores, log_counts)
        attention = Softmax(counted)
        gathered = MatMul(attention, values)
        reordered = Transpose<perm=[0, 2, 1, 3]>(gathered)
        joined = Reshape(reordered, by_token)
        {_linear("attended", "joined")}
        middle = Add(tokens, attended)
        middle_normed = LayerNormalization<epsilon=1e-6>(middle, norm2_weight, norm2_bias)
        {_linear("widened", "middle_normed")}
        activated = com.microsoft.FastGelu(widened)
        evened = Div(activated, narrowed_balance)
        {_linear("narrowed", "evened")}
        output = Add(middle, narrowed)
    }}
"""
# Our name for each linear map, and the modules of the published model that it is made of.
LINEAR_MAPS = {
    "qkv": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "attended": ("self_attn.out_proj",),
    "widened": ("mlp.fc1",),
    "narrowed": ("mlp.fc2",),
}


def layer_model(weight: Callable[[str], np.ndarray], activity: dict[str, np.ndarray]) -> bytes:
    """`weight` gives a tensor of the layer by name, and `activity` the usual size of each input of a module."""
    tensors, balance = {}, {}
    for name, modules in LINEAR_MAPS.items():
        matrix = np.concatenate([weight(f"{module}.weight") for module in modules]).T
        balance[name] = _balance(activity[modules[0]].astype(np.float32), matrix)
        tensors[f"{name}_weight"], tensors[f"{name}_scale"] = quantise(matrix * balance[name][:, None])
        tensors[f"{name}_bias"] = np.concatenate([weight(f"{module}.bias") for module in modules])

    # Whatever feeds a linear map is divided by the balance that its weights were multiplied by.
    for part in ("weight", "bias"):
        tensors[f"norm1_{part}"] = weight(f"layer_norm1.{part}") / balance["qkv"]
        tensors[f"norm2_{part}"] = weight(f"layer_norm2.{part}") / balance["widened"]
    for values in (tensors["qkv_scale"], tensors["qkv_bias"]):
        values[-len(balance["attended"]) :] /= balance["attended"]
    tensors["narrowed_balance"] = balance["narrowed"]

    model = onnx.parser.parse_model(_GRAPH)
    model.graph.initializer.extend(onnx.numpy_helper.from_array(tensor, name) for name, tensor in tensors.items())
    return model.SerializeToString()


def quantise(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """An (inputs, outputs) matrix as int8, and a scale for each output.

    AVX2 adds the products of two neighbouring inputs in 16 bits, and clips the sum without a word. Inputs reach
    255, so no two neighbouring weights may add up to more than 128.
    """
    peak = np.maximum(np.abs(matrix[0::2] + matrix[1::2]).max(axis=0), np.abs(matrix).max(axis=0))
    scale = np.maximum(peak, np.float32(1e-9)) / 127
    return np.rint(matrix / scale).astype(np.int8), scale


def _balance(activity: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """A factor for each input that shares the rounding error evenly between inputs and weights."""
    reach = np.sqrt(np.mean((matrix / np.abs(matrix).max(axis=0)) ** 2, axis=1))
    balance = np.sqrt((activity + 0.2 * np.median(activity)) / (reach + 0.05 * np.median(reach)))
    return balance / np.median(balance)
