"""What schemathesis does not know of our GraphQL schema: the scalar `JSON`, `@oneOf`, and real ids."""

import json
import os

import schemathesis
from graphql import (
    ArgumentNode,
    DocumentNode,
    NullValueNode,
    ObjectValueNode,
    StringValueNode,
    Visitor,
    parse_value,
    visit,
)
from hypothesis import strategies

JSON_VALUES = ["{}", "[]", "7", '"text"', "{size: 9}", '{version: 1, matchDays: ["2026-01-01"]}']
REAL_IDS = json.loads(os.environ["REAL_IDS"])
"""By field, then by argument."""
schemathesis.graphql.scalar("JSON", strategies.sampled_from(JSON_VALUES).map(parse_value))


@schemathesis.hook
def filter_body(context, body):
    """It would take the documents that break `@oneOf` for valid ones."""
    if not isinstance(body, DocumentNode):
        return True
    return all(
        len(argument.value.fields) == 1 and not isinstance(argument.value.fields[0].value, NullValueNode)
        for field in body.definitions[0].selection_set.selections
        for argument in field.arguments or ()
        if argument.name.value == "typedOptions" and isinstance(argument.value, ObjectValueNode)
    )


class WithRealIds(Visitor):
    def leave_argument(self, argument, key, parent, path, ancestors):
        real = REAL_IDS.get(ancestors[-1].name.value, {})
        # A value of another type may be wrong on purpose.
        if isinstance(real.get(argument.name.value), str) and isinstance(argument.value, StringValueNode):
            return ArgumentNode(name=argument.name, value=parse_value(json.dumps(real[argument.name.value])))
        return None


@schemathesis.hook
def map_body(context, body):
    """No generated text is the id of anything."""
    return visit(body, WithRealIds()) if isinstance(body, DocumentNode) else body
