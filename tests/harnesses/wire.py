"""One reply of a model, as the event stream of each provider's API."""

import json
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]
OUTPUT_TOKENS = 40


@dataclass(frozen=True)
class Call:
    """A call to a tool, as one harness spells it. Text in place of arguments is a script for Codex's code mode."""

    name: str
    arguments: Json | str
    namespace: str | None = None


@dataclass(frozen=True)
class Reply:
    model: str
    text: str
    call: Call | None
    input_tokens: int


def new_id(prefix: str) -> str:
    return prefix + uuid.uuid4().hex[:24]


def named(events: list[Json]) -> str:
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)


def anthropic(reply: Reply) -> str:
    block: Json = {"type": "text", "text": ""}
    delta = {"type": "text_delta", "text": reply.text}
    if reply.call:
        block = {"type": "tool_use", "id": new_id("toolu_"), "name": reply.call.name, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(reply.call.arguments)}
    usage = {"input_tokens": reply.input_tokens, "output_tokens": OUTPUT_TOKENS}
    message = {"id": new_id("msg_"), "type": "message", "role": "assistant", "model": reply.model, "usage": usage}
    stop = {"stop_reason": "tool_use" if reply.call else "end_turn", "stop_sequence": None}
    return named(
        [
            {"type": "message_start", "message": message | {"content": [], "stop_reason": None}},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": stop, "usage": {"output_tokens": OUTPUT_TOKENS}},
            {"type": "message_stop"},
        ]
    )


def chat_completions(reply: Reply) -> str:
    delta: Json = {"role": "assistant", "content": reply.text}
    if reply.call:
        function = {"name": reply.call.name, "arguments": json.dumps(reply.call.arguments)}
        call = {"index": 0, "id": new_id("call_"), "type": "function", "function": function}
        delta = {"role": "assistant", "tool_calls": [call]}
    head = {"id": new_id("chatcmpl-"), "object": "chat.completion.chunk", "created": int(time.time())}
    usage = {"prompt_tokens": reply.input_tokens, "completion_tokens": OUTPUT_TOKENS}
    end = {"index": 0, "delta": {}, "finish_reason": "tool_calls" if reply.call else "stop"}
    chunks: list[Json] = [
        {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]},
        {"choices": [end], "usage": usage | {"total_tokens": sum(usage.values())}},
    ]
    frames = [json.dumps(head | {"model": reply.model} | chunk) for chunk in chunks]
    return "".join(f"data: {frame}\n\n" for frame in [*frames, "[DONE]"])


def responses(reply: Reply) -> str:
    content = [{"type": "output_text", "text": reply.text, "annotations": []}]
    item: Json = {"type": "message", "id": new_id("msg_"), "role": "assistant", "content": content}
    if call := reply.call:
        item = {"call_id": new_id("call_"), "name": call.name, "namespace": call.namespace}
        if isinstance(call.arguments, str):
            item |= {"type": "custom_tool_call", "id": new_id("ctc_"), "input": call.arguments}
        else:
            item |= {"type": "function_call", "id": new_id("fc_"), "arguments": json.dumps(call.arguments)}
    usage = {"input_tokens": reply.input_tokens, "output_tokens": OUTPUT_TOKENS}
    response = {"id": new_id("resp_"), "object": "response", "model": reply.model}
    done = {"status": "completed", "output": [item], "usage": usage | {"total_tokens": sum(usage.values())}}
    return named(
        [
            {"type": "response.created", "response": response | {"status": "in_progress", "output": []}},
            {"type": "response.output_item.done", "output_index": 0, "item": item},
            {"type": "response.completed", "response": response | done},
        ]
    )


def gemini(reply: Reply) -> str:
    part: Json = {"text": reply.text}
    if reply.call:
        part = {"functionCall": {"name": reply.call.name, "args": reply.call.arguments}, "thoughtSignature": "bW9jaw=="}
    usage = {"promptTokenCount": reply.input_tokens, "candidatesTokenCount": OUTPUT_TOKENS}
    chunk = {
        "candidates": [{"index": 0, "content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}],
        "modelVersion": reply.model,
        "usageMetadata": usage | {"totalTokenCount": sum(usage.values())},
    }
    return f"data: {json.dumps(chunk)}\n\n" if reply.model.endswith(":streamGenerateContent") else json.dumps(chunk)


# By the end of the request's path.
ENCODERS: dict[str, Callable[[Reply], str]] = {
    "/messages": anthropic,
    "/chat/completions": chat_completions,
    "/responses": responses,
    "enerateContent": gemini,
}
