"""Comparing what a server answers with what an earlier release answered."""


def losses(then, now, path="", ignored=()):
    """Where an answer no longer has what it had. It may have gained fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then.keys() - ignored:
            if key in now:
                yield from losses(then[key], now[key], f"{path}.{key}", ignored)
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, (before, after) in enumerate(zip(then, now, strict=True)):
            yield from losses(before, after, f"{path}[{index}]", ignored)
    elif then != now:
        yield f"{path} was {then!r:.200} and is {now!r:.200}"
