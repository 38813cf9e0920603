import hashlib
import random
from collections import Counter

from gin.link.digest import digest
from gin.link.pairing import deal_of


def test_it_is_blake2s_at_every_length():
    for length in range(65):
        data = random.Random(length).randbytes(length)
        assert digest(data) == hashlib.blake2s(data, digest_size=16).digest()


def test_a_seed_gives_the_same_deals_in_every_release_and_they_spread_evenly():
    seed = bytes(range(16))
    first = hashlib.blake2s(seed + b"\1\0\0\0", digest_size=16).digest()
    assert deal_of(seed, 1) == int.from_bytes(first, "little") % 10**9
    tenths = Counter(deal_of(seed, hand) // 10**8 for hand in range(1, 1001))
    assert len(tenths) == 10 and 65 < min(tenths.values()) and max(tenths.values()) < 135
