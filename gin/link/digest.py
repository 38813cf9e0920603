"""BLAKE2s (RFC 7693) of one block. A PyBadge has no `hashlib`, nor room for adafruit_hashlib."""

from __future__ import annotations

import struct

from micropython import const

DIGEST_SIZE = const(16)
_WORD = 0xFFFFFFFF
_START = (0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A, 0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19)
# In hex digits: the order in which each round takes the block's words, and the fours that it mixes them into.
_ROUNDS = (
    "0123456789abcdef ea489fd61c02b753 b8c052fdae367194 7931dcbe265a40f8 905724afe1bc683d "
    "2c6a0b834d75fe19 c51fed4a0763928b db7ec13950f4862a 6fe9b308c2d714a5 a2847615fb9e3cd0"
)
_FOURS = "048c 159d 26ae 37bf 05af 16bc 278d 349e"


def digest(data: bytes) -> bytes:
    """Of at most 64 bytes."""
    words = struct.unpack("<16I", data + bytes(64 - len(data)))
    first = [_START[0] ^ 0x01010000 ^ DIGEST_SIZE] + list(_START[1:])
    state = first + list(_START)
    state[12] ^= len(data)
    state[14] ^= _WORD
    fours = [[int(digit, 16) for digit in four] for four in _FOURS.split()]
    for order in _ROUNDS.split():
        for step in range(16):
            a, b, c, d = fours[step // 2]
            state[a] = (state[a] + state[b] + words[int(order[step], 16)]) & _WORD
            state[d] = _turned(state[d] ^ state[a], 8 if step % 2 else 16)
            state[c] = (state[c] + state[d]) & _WORD
            state[b] = _turned(state[b] ^ state[c], 7 if step % 2 else 12)
    return struct.pack("<4I", *[first[at] ^ state[at] ^ state[at + 8] for at in range(4)])


def _turned(word: int, bits: int) -> int:
    return (word >> bits | word << 32 - bits) & _WORD
