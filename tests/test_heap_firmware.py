"""The installed game on real firmware, once its heap is all small pieces. It needs GIN_FIRMWARE."""

from test_emulator import FIRMWARE, needs_firmware

from tools.emulator.pico import Pico
from tools.installer.bundle import bundle
from tools.installer.install import install

PROGRAM = """\
import gc
from handheld import open_handheld

handheld = open_handheld()
from gin.ui.app import App
from gin.ui.shell.loop import Loop

app = App(handheld)
load_screen, large, small = app.memory.screen, [None] * 400, [None] * 400

def break_up_the_heap_first(route):
    if route in ("pause.pause", "trouble.fault"):
        app.memory.clear()
        gc.collect()
        try:
            for number in range(400):
                if not small[number]:
                    large[number], small[number] = bytearray(300), bytearray(300)
        except MemoryError:
            pass
        for number in range(400):
            large[number] = None
    return load_screen(route)

app.memory.screen = break_up_the_heap_first
print("started")
Loop(app).run()
"""


@needs_firmware
def test_with_no_room_for_any_menu_the_game_starts_again_at_the_same_table(tmp_path):
    install(tmp_path, bundle(code=PROGRAM), "pico-lcd")
    with Pico(FIRMWARE, tmp_path) as pico:
        pico.until("started")
        pico.settle(1500)
        pico.press("a")
        pico.settle(3000)
        table = pico.screen().tobytes()
        pico.press("x")
        pico.until("MemoryError")
        pico.until("started")
        pico.settle(1500)
        assert pico.screen().tobytes() == table
