"""A shop with one route for each way that FastAPI takes a request or gives a reply."""

import asyncio
from collections.abc import AsyncIterable
from typing import Annotated, Literal

from fastapi import Depends, FastAPI, Form, HTTPException, Path, Query, UploadFile
from fastapi.responses import PlainTextResponse, Response, StreamingResponse
from fastapi.security import (
    APIKeyCookie,
    APIKeyHeader,
    APIKeyQuery,
    HTTPBasic,
    HTTPBasicCredentials,
    OAuth2PasswordBearer,
)
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel, Field
from starlette.requests import Request

app = FastAPI(generate_unique_id_function=lambda route: route.name)

INT64 = {"format": "int64"}
Id = Annotated[int, Field(json_schema_extra=INT64)]
FIRST_ID = 1400000000000000123
PNG = b"\x89PNG\xff\x00"


class Card(BaseModel):
    kind: Literal["card"]
    number: Id


class Cash(BaseModel):
    kind: Literal["cash"]
    number: int


class NewOrder(BaseModel):
    payment: Annotated[Card | Cash, Field(discriminator="kind")]
    note: str | None = None


class Order(NewOrder):
    id: Id


class Missing(BaseModel):
    id: Id


class Receipt(BaseModel):
    title: str
    sizes: dict[str, int]


orders: dict[int, Order] = {}
open_streams: set[object] = set()


@app.post("/orders", status_code=201)
def add_order(order: NewOrder) -> Order:
    added = Order(id=FIRST_ID + len(orders), **order.model_dump())
    orders[added.id] = added
    return added


@app.get("/orders/{id}", responses={404: {"model": Missing}})
def get_order(id: Annotated[int, Path(json_schema_extra=INT64)]) -> Order:
    if id not in orders:
        return Response(Missing(id=id).model_dump_json(), 404, media_type="application/json")
    return orders[id]


@app.delete("/orders/{id}", status_code=204)
def delete_order(id: Annotated[int, Path(json_schema_extra=INT64)]) -> None:
    raise HTTPException(409, "It is paid")


@app.get("/crash")
def crash() -> Order:
    raise RuntimeError("on purpose")


@app.post("/uploads")
async def upload(title: Annotated[str, Form()], files: list[UploadFile]) -> Receipt:
    return Receipt(title=title, sizes={file.filename: len(await file.read()) for file in files})


@app.post("/tags")
def tag(names: Annotated[list[str], Form()], more: Annotated[list[str], Query()] = []) -> list[str]:
    return names + more


@app.get("/picture", response_class=Response, responses={200: {"content": {"image/png": {}}}})
def picture():
    return Response(PNG, media_type="image/png")


@app.get("/attachment")
def attachment():
    return Response(PNG, media_type="application/pdf")


@app.get("/motto", response_class=PlainTextResponse)
def motto():
    return Response("Café".encode("latin-1"), media_type="text/plain; charset=iso-8859-1")


@app.get("/orders.jsonl")
async def export_orders() -> AsyncIterable[Order]:
    for order in orders.values():
        yield order


@app.get("/events", response_class=EventSourceResponse)
async def follow_orders() -> AsyncIterable[Order]:
    me = object()
    open_streams.add(me)
    try:
        while True:
            yield orders[FIRST_ID]
            await asyncio.sleep(0.01)
    finally:
        open_streams.discard(me)


@app.get("/events/open")
def count_streams() -> int:
    return len(open_streams)


@app.get("/log", response_class=EventSourceResponse)
async def follow_log() -> AsyncIterable[ServerSentEvent]:
    yield ServerSentEvent(raw_data="two\nlines", event="line", id="1")
    yield ServerSentEvent(raw_data="[DONE]")


@app.get("/cut")
def cut():
    return StreamingResponse(iter(['{"a":1}\n', '{"a"']), media_type="application/x-ndjson")


@app.get("/me/token")
def by_token(token: Annotated[str, Depends(OAuth2PasswordBearer("/token", scheme_name="OAuth"))]) -> str:
    return token


@app.get("/me/login")
def by_login(login: Annotated[HTTPBasicCredentials, Depends(HTTPBasic(scheme_name="Login"))]) -> str:
    return f"{login.username} {login.password}"


@app.get("/me/header")
def by_header(key: Annotated[str, Depends(APIKeyHeader(name="X-Key", scheme_name="Header"))]) -> str:
    return key


@app.get("/me/cookie")
def by_cookie(key: Annotated[str, Depends(APIKeyCookie(name="session", scheme_name="Cookie"))]) -> str:
    return key


@app.post("/me/query")
def by_query(order: NewOrder, key: Annotated[str, Depends(APIKeyQuery(name="key", scheme_name="Query"))]) -> str:
    return f"{key} {order.note}"


@app.get("/me/nothing")
def by_nothing(request: Request) -> list[str]:
    return [*request.query_params, *(name for name in ["authorization", "x-key", "cookie"] if name in request.headers)]
