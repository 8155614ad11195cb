"""What schemathesis does not know of our GraphQL schema: the scalar `JSON`, and `@oneOf`."""

import schemathesis
from graphql import DocumentNode, NullValueNode, ObjectValueNode, parse_value
from hypothesis import strategies

JSON_VALUES = ["{}", "[]", "7", '"text"', "{size: 9}", '{version: 1, matchDays: ["2026-01-01"]}']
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
