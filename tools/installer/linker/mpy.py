"""Reads and writes format 6 of .mpy, as py/persistentcode.c and py/bc.h of CircuitPython have it."""

import io
from collections.abc import Container
from dataclasses import dataclass

_STRING, _BYTES, _TUPLE = 5, 6, 10
_BLOCK = 16  # The heap gives out bytes in these.

# Its kind, and its bytes or its members.
Constant = tuple[int, "bytes | list[Constant]"]


@dataclass
class Function:
    signature: bytes
    names: bytes  # Its own, and its parameters'.
    lines: bytes
    cells: bytes
    code: bytes
    inner: list["Function"]

    def last_line(self) -> int:
        line, table = 1, iter(self.lines)
        for entry in table:
            line += (entry << 4 & 0x700) | next(table) if entry & 0x80 else entry >> 5
        return line

    def put_on_line(self, line: int) -> None:
        """All of its code then counts as being on that line."""
        steps = [0x7FF] * ((line - 1) // 0x7FF) + [(line - 1) % 0x7FF]
        self.lines = b"".join(bytes((0x80 | step >> 4 & 0x70, step & 0xFF)) for step in steps)

    def data(self) -> bytes:
        info, cells, sizes = len(self.names + self.lines), len(self.cells), b""
        while info or cells or not sizes:
            more = info >> 6 or cells >> 1
            sizes += bytes((0x80 * bool(more) | (info & 0x3F) << 1 | cells & 1,))
            info, cells = info >> 6, cells >> 1
        return self.signature + sizes + self.names + self.lines + self.cells + self.code

    def descendants(self) -> list["Function"]:
        return [function for inner in self.inner for function in (inner, *inner.descendants())]


class Module:
    """`names` has the index of each that every firmware has, and the bytes of any other."""

    def __init__(self, data: bytes) -> None:
        file = io.BytesIO(data)
        self._header = file.read(4)
        names, constants = _number(file), _number(file)
        self.names: list[int | bytes] = []
        for _ in range(names):
            size = _number(file)
            self.names.append(size >> 1 if size & 1 else file.read((size >> 1) + 1)[:-1])
        self.constants = [_read_constant(file) for _ in range(constants)]
        self.body = _read_function(file)

    def __bytes__(self) -> bytes:
        names = (
            _packed(name << 1 | 1) if isinstance(name, int) else _packed(len(name) << 1) + name + b"\0"
            for name in self.names
        )
        counts = _packed(len(self.names)) + _packed(len(self.constants))
        constants = b"".join(map(_constant_data, self.constants))
        return self._header + counts + b"".join(names) + constants + _function_data(self.body)

    def heap(self, globals: int, interned: Container[str]) -> int:
        """About the bytes that it takes once it is loaded. Strings that are `interned` take none."""
        tables = _blocks(2 * len(self.names) + 4 * len(self.constants)) + 10 * globals
        # Each function is also an object, and has a place in a table.
        functions = sum(_blocks(len(function.data())) + 32 for function in self.body.descendants())
        return tables + functions + sum(_constant_heap(constant, interned) for constant in self.constants)


def _blocks(size: int) -> int:
    return -(-size // _BLOCK) * _BLOCK


def _constant_heap(constant: Constant, interned: Container[str]) -> int:
    kind, value = constant
    if isinstance(value, list):
        return _blocks(8 + 4 * len(value)) + sum(_constant_heap(member, interned) for member in value)
    is_object = kind == _BYTES or (kind == _STRING and value.decode() not in interned)
    return is_object * (_BLOCK + _blocks(len(value) + 1))


def _number(file: io.BytesIO) -> int:
    number = 0
    for byte in _run_of_bytes(file):
        number = number << 7 | byte & 0x7F
    return number


def _run_of_bytes(file: io.BytesIO) -> bytes:
    """Up to the first whose top bit is clear."""
    run = file.read(1)
    while run[-1] & 0x80:
        run += file.read(1)
    return run


def _packed(number: int) -> bytes:
    data = bytes((number & 0x7F,))
    while number := number >> 7:
        data = bytes((0x80 | number & 0x7F,)) + data
    return data


def _read_constant(file: io.BytesIO) -> Constant:
    kind = file.read(1)[0]
    size = _number(file) if kind >= _STRING else 0
    if kind == _TUPLE:
        return kind, [_read_constant(file) for _ in range(size)]
    return kind, file.read(size + (kind in (_STRING, _BYTES)))[:size]


def _constant_data(constant: Constant) -> bytes:
    kind, value = constant
    head = bytes((kind,)) + (_packed(len(value)) if kind >= _STRING else b"")
    if isinstance(value, list):
        return head + b"".join(map(_constant_data, value))
    return head + value + b"\0" * (kind in (_STRING, _BYTES))


def _read_function(file: io.BytesIO) -> Function:
    kind = _number(file)
    data = io.BytesIO(file.read(kind >> 3))
    signature, sizes = _run_of_bytes(data), _run_of_bytes(data)
    positional = signature[0] & 3 | sum((byte & 4) << at for at, byte in enumerate(signature[1:]))
    by_keyword = sum((byte >> 3 & 1) << at for at, byte in enumerate(signature[1:]))
    info = sum((byte >> 1 & 0x3F) << 6 * at for at, byte in enumerate(sizes))
    cells = sum((byte & 1) << at for at, byte in enumerate(sizes))
    names = b"".join(_run_of_bytes(data) for _ in range(1 + positional + by_keyword))
    inner = [_read_function(file) for _ in range(_number(file) if kind & 4 else 0)]
    return Function(signature, names, data.read(info - len(names)), data.read(cells), data.read(), inner)


def _function_data(function: Function) -> bytes:
    data, inner = function.data(), function.inner
    head = _packed(len(data) << 3 | 4 * bool(inner)) + data
    return head + (_packed(len(inner)) + b"".join(map(_function_data, inner)) if inner else b"")
