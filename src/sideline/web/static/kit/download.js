import { reasonOf, request } from "./api.js";
import { toast } from "./notices.js";

/** @param {Blob} file @param {string} [name] */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Save a file that needs a token, under the name that the server gives it. @param {string} path @param {string} token */
export async function download(path, token) {
  try {
    const file = await request(path, { token });
    save(await file.blob(), file.headers.get("Content-Disposition")?.split('"')[1]);
  } catch (error) {
    toast(reasonOf(error), "error");
  }
}
