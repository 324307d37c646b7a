import json

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from desktop_board.bridge.openapi import document
from desktop_board.service.operations import OPERATIONS
from tests.support.examples import examples

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
# It would end the board that is being tested.
LEFT_OUT = ("app_stop",)


@pytest.fixture(scope="module")
def schema():
    served = json.loads(json.dumps(document()))
    schemathesis.openapi.from_dict(served).validate()
    # The test sets the headers itself, so making them up would only waste its examples.
    for operation in (each for path in served["paths"].values() for each in path.values()):
        operation["parameters"] = [each for each in operation["parameters"] if "$ref" not in each]
    return schemathesis.openapi.from_dict(served)


def test_the_bridge_serves_a_document_with_every_operation(board):
    served = board.request("GET", "/openapi.json").json
    names = [operation["operationId"] for path in served["paths"].values() for operation in path.values()]
    assert sorted(names) == sorted(OPERATIONS)
    assert served["servers"] == [{"url": board.url}]


@pytest.mark.parametrize("name", [name for name in OPERATIONS if name not in LEFT_OUT])
def test_no_input_gives_a_500_or_a_reply_outside_the_schema(board, schema, name):
    board.call("task_create_many", tasks=[{"title": "t", "remindAt": "now", "tags": "x"}] * 3, session="a")
    board.call("task_claim", id=1, session="a")
    board.call("task_ask", id=1, text="Which?", options="x, y", session="a")
    operation = schema.find_operation_by_id(name)
    cases = operation.as_strategy()
    if "{" in OPERATIONS[name].path or OPERATIONS[name].input.model_fields:
        cases |= operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)
    real_ids = st.sampled_from(["a"] if "/sessions/" in OPERATIONS[name].path else ["1", "2"]) | st.none()

    @settings(max_examples=examples(6), phases=[Phase.generate])
    @given(cases, real_ids)
    def check(case, real_id):
        for fields in (case.query, case.body):
            if isinstance(fields, dict):
                fields.pop("wait", None)
        if real_id:
            case.path_parameters = dict.fromkeys(case.path_parameters or (), real_id)
        case.headers = {"Authorization": f"Bearer {board.token}", "X-Board-Session": "a"}
        case.call_and_validate(base_url=board.url, checks=CHECKS)

    check()
