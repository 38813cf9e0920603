// What the page uses of the runtime, which comes without types and joins the page when the site is built.

export interface MicroPython {
  FS: {
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, content: Uint8Array): void;
  };
  pyimport(module: string): any;
}

export function loadMicroPython(options: {
  heapsize: number;
  stdout(line: string): void;
}): Promise<MicroPython>;
