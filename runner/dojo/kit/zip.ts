import { crc32, deflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

const DEFLATE = 8;

/** Node compresses, which takes a fraction of the time that fflate would for a kit's 100 MB. */
export function zipOf(folder: string, files: ReadonlyMap<string, Uint8Array>): Buffer {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [path, bytes] of files) {
    const file: ZipInputFile = {
      filename: `${folder}/${path}`,
      size: bytes.length,
      crc: crc32(bytes),
      compression: DEFLATE,
    };
    zip.add(file);
    file.ondata?.(null, new Uint8Array(deflateRawSync(bytes, { level: 4 })), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
