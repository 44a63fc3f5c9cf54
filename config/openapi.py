"""`/api/openapi.json`: Ninja describes the requests, and this adds the replies and the sockets' messages.

A call's reply is its view's return annotation. Ninja's `response=` would check and copy each reply as it is
sent. Instead, mypy checks the code, and the tests check real replies against this document.
"""

from functools import cache
from typing import Any, get_type_hints

from django.conf import settings
from django.http import HttpResponse
from ninja import NinjaAPI
from ninja.openapi.schema import REF_TEMPLATE, OpenAPISchema
from ninja.operation import Operation
from pydantic import ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import is_typeddict

from accounts.api_auth import anyone
from accounts.consumers import SuspendedJson
from accounts.friends.consumers import FriendsCommandJson, NoticesJson, PongJson, WatchedFriendsJson
from accounts.tokens.scope import can_succeed
from core.realtime.consumers import SocketRefusalJson
from core.shapes import RefusalJson
from rooms import commands
from rooms.shapes import ReactionsJson, RoomJson, RoomPongJson, UnseatedJson
from website.access.features import is_turned_off

Json = dict[str, Any]


def _sockets() -> dict[str, tuple[str, list[Any], list[Any]]]:
    """Each one's name, and the messages that it takes and sends."""
    shown = [RoomJson, ReactionsJson, RoomPongJson, SocketRefusalJson]
    seated = ("Room", commands.shapes(), [*shown, UnseatedJson, SuspendedJson])
    friends = [NoticesJson, WatchedFriendsJson, PongJson, SuspendedJson, SocketRefusalJson]
    return {
        "/ws/rooms/{code}/": seated,
        **({} if is_turned_off("ws/rooms/<str:code>/aside/") else {"/ws/rooms/{code}/aside/": seated}),
        "/ws/rooms/{code}/screen/": ("Screen", commands.shapes("ping", "sync"), shown),
        "/ws/friends/": ("Friends", [FriendsCommandJson], friends),
    }


class _Generator(GenerateJsonSchema):
    def normalize_name(self, name: str) -> str:
        return super().normalize_name(name).removesuffix("Json")

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def typed_dict_schema(self, schema: Any) -> Json:
        """Pydantic reads the descriptions of a class's own fields, but not of those that it inherits."""
        made = super().typed_dict_schema(schema)
        made.pop("title", None)
        for base in filter(is_typeddict, schema["cls"].__orig_bases__):
            inherited = _schemas_of((base,))["$defs"][self.normalize_name(base.__name__)]
            for name, field in inherited["properties"].items():
                if "description" in field:
                    made["properties"][name].setdefault("description", field["description"])
        return made


def _schemas_of(shapes: tuple[Any, ...]) -> Json:
    """Each one's is among the `prefixItems`."""
    config = ConfigDict(use_attribute_docstrings=True)
    together: Any = tuple.__class_getitem__(shapes)
    adapter = TypeAdapter(together, config=config)
    return adapter.json_schema(ref_template=REF_TEMPLATE, schema_generator=_Generator, mode="serialization")


def _route_of(operation: Operation) -> str:
    return "api" + operation.path.replace("{", "<").replace("}", ">")


class _Document(OpenAPISchema):
    def __init__(self, api: NinjaAPI) -> None:
        # Each shape, and the empty schema that stands for it. They are filled in together, which is quicker.
        self._wanted: list[tuple[Any, Json]] = []
        super().__init__(api, api.get_root_path({}))
        self["x-sockets"] = {
            path: {
                "takes": self._one_of(f"{name}Command", takes),
                "sends": self._one_of(f"{name}Message", sends),
            }
            for path, (name, takes, sends) in _sockets().items()
        }
        self._fill_in()
        self["components"]["securitySchemes"] = {
            "session": {"type": "apiKey", "in": "cookie", "name": settings.SESSION_COOKIE_NAME},
            "csrf": {"type": "apiKey", "in": "header", "name": "X-CSRFToken"},
            "token": {"type": "http", "scheme": "bearer"},
        }

    def methods(self, operations: list[Operation]) -> Json:
        return super().methods([one for one in operations if not is_turned_off(_route_of(one))])

    def responses(self, operation: Operation) -> dict[Any, Json]:
        reply = get_type_hints(operation.view_func, include_extras=True)["return"]
        if reply is HttpResponse and operation.path.endswith(".csv"):
            content = {"text/csv": {"schema": {"type": "string"}}}
        else:
            content = {"application/json": {"schema": self._schema_of(reply)}}
        refusal = {"application/json": {"schema": self._schema_of(RefusalJson)}}
        return {
            "200": {"description": "OK", "content": content},
            "default": {"description": "A refusal", "content": refusal},
        }

    def operation_security(self, operation: Operation) -> list[Json]:
        """Any one of these will do."""
        csrf: Json = {} if operation.methods == ["GET"] else {"csrf": []}
        ways = [{"session": [], **csrf}]
        if can_succeed(operation.methods[0], self.path_prefix + operation.path.lstrip("/")):
            ways.append({"token": []})
        return [*ways, csrf] if anyone in operation.auth_callbacks else ways

    def add_schema_definitions(self, definitions: Json) -> None:
        """Ninja would let one replace another of the same name."""
        for name, schema in definitions.items():
            if self.schemas.setdefault(name, schema) != schema:
                raise ValueError(f"Two of the API's schemas are named {name}.")

    def _schema_of(self, shape: Any) -> Json:
        self._wanted.append((shape, schema := dict[str, Any]()))
        return schema

    def _one_of(self, name: str, shapes: list[Any]) -> Json:
        if len(shapes) == 1:
            return self._schema_of(shapes[0])
        self.add_schema_definitions({name: {"oneOf": [self._schema_of(shape) for shape in shapes]}})
        return {"$ref": REF_TEMPLATE.format(model=name)}

    def _fill_in(self) -> None:
        shapes, blanks = zip(*self._wanted, strict=True)
        made = _schemas_of(shapes)
        self.add_schema_definitions(made["$defs"])
        for blank, schema in zip(blanks, made["prefixItems"], strict=True):
            blank.update(schema)


class DescribedAPI(NinjaAPI):
    def get_openapi_schema(self, **_: Any) -> OpenAPISchema:
        return _document(self, *settings.FEATURES_OFF)


@cache
def _document(api: NinjaAPI, *_features_off: str) -> OpenAPISchema:
    return _Document(api)
