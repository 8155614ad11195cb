"""Helpers for the core's shapes, which describe a Python type as JSON sees it."""

from ardoise_core.engine.shapes import Many, Maybe, Scalar, Shape


def without_null(shape: Shape) -> Shape:
    """The shape of `X`, from that of `X` or of `X | None`."""
    return shape.item if isinstance(shape, Maybe) else shape


def holds_text(shape: Shape) -> bool:
    """Whether it is a text or a list of texts, any of which may be null."""
    shape = without_null(shape)
    if isinstance(shape, Many):
        return holds_text(shape.item)
    return isinstance(shape, Scalar) and shape.kind is str
