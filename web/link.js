// A game in a link: its JSON, deflated, in base64url. It is in the fragment, which no server is sent.

const PREFIX = "#game=";
/** Deflated text can grow a thousandfold, so a longer link is refused unread. */
const MAX_LENGTH = 32_000;

/** @param {import("./libsudoku/src/index.js").Game} game */
export async function toLink(game) {
  const deflated = await pipe(JSON.stringify(game), new CompressionStream("deflate")).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(PREFIX + limited(code), location.href).href;
}

/** @param {string} text */
export const isLink = (text) => text.includes(PREFIX);

/**
 * The text of the game in a link.
 * @param {string} link
 */
export async function fromLink(link) {
  const code = limited(link.slice(link.indexOf(PREFIX) + PREFIX.length));
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return await pipe(deflated, new DecompressionStream("deflate")).text();
  } catch (cause) {
    throw new Error("the link is damaged or cut short", { cause });
  }
}

/** @param {string} code */
function limited(code) {
  if (code.length > MAX_LENGTH) throw new Error(`the link has over ${MAX_LENGTH} characters`);
  return code;
}

/**
 * @param {BlobPart} data
 * @param {CompressionStream | DecompressionStream} stream
 */
const pipe = (data, stream) => new Response(new Blob([data]).stream().pipeThrough(stream));
