"""What would break a client that was written against an earlier OpenAPI description."""

_LOWER, _UPPER = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


def openapi_breaks(old, new):
    comparison = _Comparison(old, new)
    for path, methods in old["paths"].items():
        for method, before in methods.items():
            after = new["paths"].get(path, {}).get(method)
            where = f"{method.upper()} {path}"
            yield from comparison.operation(where, before, after) if after else [f"{where} is gone"]


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = (each["components"]["schemas"] for each in (old, new))
        self.known = {}

    def operation(self, where, before, after):
        if before["operationId"] != after["operationId"]:
            yield f"{where} has another id"
        if before["security"] != after["security"] and after["security"] and {} not in after["security"]:
            yield f"{where} needs another token"
        yield from self.schema(where, _parameters(before), _parameters(after), True)
        if _needs_body(after) and not _needs_body(before):
            yield f"{where} now needs a body"
        yield from self.schema(where, _body(before), _body(after), True)
        for status, response in before["responses"].items():
            for media_type, content in response["content"].items():
                later = after["responses"].get(status, {}).get("content", {}).get(media_type)
                if later is None:
                    yield f"{where} no longer answers {status} with {media_type}"
                else:
                    yield from self.schema(f"{where} {status}", content["schema"], later["schema"], False)

    def schema(self, where, before, after, is_input):
        if is_input and "default" in before and before["default"] != after.get("default"):
            yield f"{where} has another default"
        if "$ref" in before and "$ref" in after:
            names = [each["$ref"].rpartition("/")[2] for each in (before, after)]
            key = *names, is_input
            if key not in self.known:
                self.known[key] = list(
                    self.schema(names[0], self.old[names[0]], self.new[names[1]], is_input)
                )
            yield from self.known[key]
        elif "$ref" in after:
            # What was written in place may get a name.
            named = self.new[after["$ref"].rpartition("/")[2]]
            beside = {key: value for key, value in after.items() if key != "$ref"}
            yield from self.schema(where, before, named | beside, is_input)
        elif _choices(before) != [before] or _choices(after) != [after]:
            null = {"type": "null"}
            if not is_input and null in _choices(after) and null not in _choices(before):
                yield f"{where} may now be null"
            for choice in _choices(before):
                faults = [list(self.schema(where, choice, later, is_input)) for later in _choices(after)]
                if all(faults) and (is_input or choice != null):
                    yield from min(faults, key=len)
        elif any(before.get(key) != after.get(key) for key in ("type", "const", "$ref")):
            yield f"{where} has another type"
        else:
            yield from self._parts(where, before, after, is_input)

    def _parts(self, where, before, after, is_input):
        # An answer that was any text may come to list its values. An argument may not.
        if "enum" in after and not set(before.get("enum", [None] if is_input else [])) <= set(after["enum"]):
            yield f"{where} lost a value"
        if is_input and (
            any(after[key] > before.get(key, float("-inf")) for key in _LOWER if key in after)
            or any(after[key] < before.get(key, float("inf")) for key in _UPPER if key in after)
        ):
            yield f"{where} has tighter bounds"
        required = set(before.get("required", ())), set(after.get("required", ()))
        for name in sorted(required[1] - required[0] if is_input else required[0] - required[1]):
            yield f"{where}.{name} is {'now required' if is_input else 'no longer sure to be there'}"
        for name, part in before.get("properties", {}).items():
            if name in after["properties"]:
                yield from self.schema(f"{where}.{name}", part, after["properties"][name], is_input)
            else:
                yield f"{where}.{name} is gone"
        for key in before.keys() & {"items", "contentSchema"}:
            yield from self.schema(where, before[key], after[key], is_input)


def _choices(schema):
    choices = schema.get("anyOf") or schema.get("oneOf")
    if choices and "enum" in schema:
        return [choice | {"enum": schema["enum"]} for choice in choices if choice != {"type": "null"}]
    return choices or [schema]


def _parameters(operation):
    named = {f"{each['in']}:{each['name']}": each for each in operation["parameters"]}
    required = [name for name, each in named.items() if each["required"]]
    return {"properties": {name: each["schema"] for name, each in named.items()}, "required": required}


def _needs_body(operation):
    return operation.get("requestBody", {}).get("required", False)


def _body(operation):
    body = operation.get("requestBody")
    return body["content"]["application/json"]["schema"] if body else {"type": "object", "properties": {}}
