/** Compresses the site's files, each once. */
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { gzip } from "libdeflate";

// From its first use, libdeflate rethrows every uncaught error, and Node.js would then print its
// 100 KB line of source.
gzip(new Uint8Array());
process.removeAllListeners("uncaughtException").removeAllListeners("unhandledRejection");

type Content = string | Uint8Array;

function remembered(compress: (content: Content) => Promise<Buffer>) {
  const done = new Map<Content, Promise<Buffer>>();
  return (content: Content): Promise<Buffer> => {
    const result = done.get(content) ?? compress(content);
    done.set(content, result);
    return result;
  };
}

export const ENCODINGS = {
  // libdeflate's best level is about 4% smaller than zlib's, which the byte budget needs.
  gzip: remembered(async (content) => Buffer.from(gzip(Buffer.from(content), 12))),
  br: remembered((content) => promisify(brotliCompress)(content)),
};
