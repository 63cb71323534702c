"""A quicker route for an endpoint that takes only the request and one query model."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError


class DirectRoute(APIRoute):
    """FastAPI inspects each field's type anew on every request, which cost more than a search.

    The endpoint's signature still writes the OpenAPI document.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        model = get_type_hints(self.endpoint)["query"]

        async def handle(request: Request) -> Response:
            try:
                query = model.model_validate(dict(request.query_params))
            except ValidationError as error:
                faults = [each | {"loc": ("query", *each["loc"])} for each in error.errors()]
                raise RequestValidationError(faults) from None
            response: Response = await self.endpoint(request, query)
            return response

        return handle
