// A computer on the USB port, with the serial console open.
// The host in rp2040js answers at once and never retries, which CircuitPython's USB stack does not expect.
const HOST_DELAY = 5e6;
const RESET_PERIOD = 100e6;

export class Terminal {
  #output = [];

  constructor({ usbCtrl: controller, clock }, { USBCDC }) {
    const serial = (this.serial = new USBCDC(controller));
    serial.onSerialData = (bytes) => this.#output.push(Buffer.from(bytes));

    const sendAtOnce = controller.sendSetupPacket.bind(controller);
    controller.sendSetupPacket = (packet) => clock.createAlarm(() => sendAtOnce(packet)).schedule(HOST_DELAY);

    // The firmware misses a reset that comes while it is still starting.
    const resetUntilAnswered = () => {
      if (serial.initialized) return;
      if (serial.descriptorsSize === null) controller.resetDevice();
      nextReset.schedule(RESET_PERIOD);
    };
    const nextReset = clock.createAlarm(resetUntilAnswered);
    controller.onUSBEnabled = resetUntilAnswered;

    // A reset may also cross with a late answer, and then the questions begin again.
    const begin = controller.onResetReceived;
    controller.onResetReceived = () => {
      Object.assign(serial, { descriptorsSize: null, descriptors: [] });
      begin();
    };

    // A read stays open until something is typed; empty packets would keep the firmware busy.
    const openReads = new Map();
    const deliver = controller.onEndpointRead;
    this.deliverTyping = () => {
      const size = openReads.get(serial.outEndpoint);
      if (size === undefined || serial.txFIFO.empty) return;
      openReads.delete(serial.outEndpoint);
      deliver(serial.outEndpoint, size);
    };
    controller.onEndpointRead = (endpoint, size) => {
      openReads.set(endpoint, size);
      this.deliverTyping();
    };
  }

  get hasOutput() {
    return this.#output.length > 0;
  }

  takeOutput() {
    return Buffer.concat(this.#output.splice(0));
  }

  type(byte) {
    this.serial.sendSerialByte(byte);
    this.deliverTyping();
  }
}
