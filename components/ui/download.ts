/** The browser reads the blob after the click, and not before the person has chosen where to save it. */
const KEEP_BLOB_MS = 600_000;

export function download(name: string, parts: BlobPart[], type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS);
}
