"""A quicker route for an endpoint that makes its own response."""

from collections.abc import Callable
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.dependencies.models import Dependant
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.types import Receive, Scope, Send


def _query(model: Any, request: Request) -> object:
    try:
        asked = dict(request.query_params.items()) if request.scope["query_string"] else {}
        return model.model_validate(asked)
    except ValidationError as error:
        faults = [each | {"loc": ("query", *each["loc"])} for each in error.errors()]
        raise RequestValidationError(faults) from None


async def _call(dependant: Dependant, request: Request) -> Any:
    assert dependant.call
    arguments = {each.name: request.path_params[each.name] for each in dependant.path_params}
    if dependant.request_param_name:
        arguments[dependant.request_param_name] = request
    for dependency in dependant.dependencies:
        arguments[str(dependency.name)] = await _call(dependency, request)
    for query in dependant.query_params:
        arguments[query.name] = _query(query.field_info.annotation, request)
    return await dependant.call(**arguments)


class DirectRoute(APIRoute):
    """FastAPI inspects each parameter's type anew on every request, which cost more than a lookup.

    The endpoint and its dependencies are `async`, and take only the request, parts of the path as
    text, and one query model. Their signatures still write the OpenAPI document.
    """

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        if get_type_hints(endpoint).get("return") is Response:
            self.app = self._answer

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await _call(self.dependant, Request(scope, receive, send))
        await response(scope, receive, send)
