// An ST7789 or an ILI9341 that is held sideways. Its memory is 240x320, and the glass shows the first rows.
const WIDTH = 240;
const HEIGHT = 320;

const SET_COLUMNS = 0x2a;
const SET_ROWS = 0x2b;
const WRITE_PIXELS = 0x2c;
const SET_ORIENTATION = 0x36;
const MIRROR_ROWS = 0x80;
const MIRROR_COLUMNS = 0x40;
const SWAP_AXES = 0x20;

export class Screen {
  firstPixelAt = null;
  lastPixelAt = 0;
  #memory = new Uint16Array(WIDTH * HEIGHT);
  #command = 0;
  #count = 0; // data bytes since the command
  #recent = 0; // the last four of them
  #orientation = 0;
  #left = 0;
  #width = WIDTH;
  #top = 0;
  #glass;

  /** `glass` has its SPI bus and pins, how many `rows` it shows, and whether column 0 is at its foot. */
  constructor(chip, glass) {
    this.clock = chip.clock;
    this.#glass = glass;
    const spi = chip.spi[glass.bus];
    const sent = chip.clock.createAlarm(() => spi.completeTransmit(0));
    spi.onTransmit = (byte) => {
      if (!chip.gpio[glass.selectPin].outputValue) {
        if (chip.gpio[glass.commandPin].outputValue) this.#takeData(byte);
        else this.#takeCommand(byte);
      }
      sent.schedule((8 * 1e9) / spi.clockFrequency);
    };
  }

  #takeCommand(byte) {
    this.#command = byte;
    this.#count = 0;
  }

  #takeData(byte) {
    const count = ++this.#count;
    const recent = (this.#recent = (this.#recent << 8) | byte);
    if (this.#command === WRITE_PIXELS) {
      if (count % 2 === 0) this.#paint(count / 2 - 1, recent & 0xffff);
    } else if (this.#command === SET_COLUMNS && count === 4) {
      this.#left = recent >>> 16;
      this.#width = (recent & 0xffff) - this.#left + 1;
    } else if (this.#command === SET_ROWS && count === 4) {
      this.#top = recent >>> 16;
    } else if (this.#command === SET_ORIENTATION) {
      this.#orientation = byte;
    }
  }

  #paint(index, colour) {
    const across = this.#left + (index % this.#width);
    const down = this.#top + Math.floor(index / this.#width);
    let column = this.#orientation & SWAP_AXES ? down : across;
    let row = this.#orientation & SWAP_AXES ? across : down;
    if (this.#orientation & MIRROR_COLUMNS) column = WIDTH - 1 - column;
    if (this.#orientation & MIRROR_ROWS) row = HEIGHT - 1 - row;
    this.#memory[row * WIDTH + column] = colour;
    this.lastPixelAt = this.clock.nanos;
    this.firstPixelAt ??= this.lastPixelAt;
  }

  /** The picture as a player sees it: a quarter turn from the memory. */
  rgb() {
    const { rows, fromFoot } = this.#glass;
    const picture = Buffer.alloc(WIDTH * rows * 3);
    let at = 0;
    for (let y = 0; y < WIDTH; y++) {
      const column = fromFoot ? WIDTH - 1 - y : y;
      for (let row = 0; row < rows; row++) {
        const colour = this.#memory[row * WIDTH + column];
        picture[at++] = (colour >> 8) & 0xf8;
        picture[at++] = (colour >> 3) & 0xfc;
        picture[at++] = (colour << 3) & 0xf8;
      }
    }
    return picture;
  }
}
