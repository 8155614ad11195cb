"""Any operation as a GraphQL document that selects what REST answers, and that answer in REST's spelling."""

from functools import cache

from graphql import get_named_type, is_enum_type, is_leaf_type, is_union_type

from ardoise_service.api.graphql.schema import schema
from ardoise_service.api.rest.typed_json import typed_options_of

_SCHEMA = schema._schema
_ROOTS = {"query": _SCHEMA.query_type, "mutation": _SCHEMA.mutation_type}
_NOT_SELECTED = {
    "Match": ("elapsed", "history", "typedOptions", "viewJson"),
    "Invitation": ("typedOptions",),
    "Sight": ("viewJson",),
    "PuzzleView": ("viewJson",),
    "PuzzleAttempt": ("viewJson", "passingViewsJson"),
    "Record": ("file",),
}
PROBLEM = "... on Problem { problem: code problemDetail: detail problemFacts: facts }"


def everything_in(kind):
    """A selection of every field of a GraphQL type, to any depth."""
    kind = get_named_type(kind)
    if is_leaf_type(kind):
        return ""
    if is_union_type(kind):
        return "{ __typename }"
    return "{" + " ".join(f"{name} {everything_in(field.type)}" for name, field in kind.fields.items()) + "}"


def _selection(kind):
    kind = get_named_type(kind)
    if is_leaf_type(kind):
        return ""
    if kind.name == "Event":
        return "{ __typename }"
    if is_union_type(kind):
        (wanted,) = (member for member in kind.types if member.name != "Problem")
        return f"{{ ... on {wanted.name} {_selection(wanted)} {PROBLEM} }}"
    fields = [
        f"{name}: {name}Json" if name in ("view", "passingViews") else f"{name} {_selection(field.type)}"
        for name, field in kind.fields.items()
        if name not in _NOT_SELECTED.get(kind.name, ())
    ]
    return f"{{ {' '.join(fields)} }}"


@cache
def field_of(name, kind=None):
    """The kind of the operation, and its field."""
    kind = kind or ("query" if name in _SCHEMA.query_type.fields else "mutation")
    return kind, _ROOTS.get(kind, _SCHEMA.subscription_type).fields[name]


def request_for(name, arguments, kind=None):
    kind, field = field_of(name, kind)
    signature = ", ".join(f"${key}: {field.args[key].type}" for key in arguments)
    call = ", ".join(f"{key}: ${key}" for key in arguments)
    head = f"{kind}({signature}) {{ {name}({call})" if arguments else f"{kind} {{ {name}"
    variables = {key: _named(value, get_named_type(field.args[key].type)) for key, value in arguments.items()}
    return {"query": f"{head} {_selection(field.type)} }}", "variables": variables}


def _named(value, kind):
    if not is_enum_type(kind):
        return value
    if isinstance(value, list | tuple):
        return [_named(each, kind) for each in value]
    return value.upper().replace("-", "_").replace(":", "_")


def as_rest(value, kind):
    kind = get_named_type(kind)
    if value is None or (is_leaf_type(kind) and not is_enum_type(kind)) or kind.name in ("View", "Event"):
        return value
    if isinstance(value, list):
        return [as_rest(each, kind) for each in value]
    if is_enum_type(kind):
        return value.lower().replace("_", "-")
    if is_union_type(kind):
        (kind,) = (member for member in kind.types if member.name != "Problem")
    fields = {key: as_rest(part, kind.fields[key].type) for key, part in value.items()}
    if "typedOptions" in kind.fields:
        # In GraphQL it needs a fragment for each game, and tests of its own select it.
        fields["typedOptions"] = typed_options_of(fields["game"], fields["options"])
    return fields
