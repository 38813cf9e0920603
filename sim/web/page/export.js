// Hands the player their save as the file that the simulator keeps.
import { fromHex } from "./hex.js";

/** Gives the words that confirm it. @param {string} save */
export async function exportSave(save) {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const name = `pocket-gin-${day.map((part) => String(part).padStart(2, "0")).join("-")}.sav`;
  const file = new File([fromHex(save)], name, { type: "application/octet-stream" });
  // An app on an iPhone's home screen is reported to ignore a download.
  if (navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
      return `Shared ${name}.`;
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return "Nothing was exported.";
      // Some browsers refuse a kind of file only now, and can download it.
    }
  }
  Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(file) }).click();
  return `Sent ${name} to your downloads.`;
}
