// The files and folders that a player chooses or drops.

import { messageOf, read, type Reading } from '../../engine';
import { isBackup } from '../../store';

const LARGEST_MEGABYTES = 32;

export type Dropped = File | FileSystemDirectoryEntry;

/** A file, with its path inside the folder that was chosen. */
export type Listed = [path: string, file: File];

// Chromium doesn't expose the classes of entries, so `instanceof` can't tell them apart.
export const isFolder = (item: Dropped | FileSystemEntry | null | undefined): item is FileSystemDirectoryEntry =>
  !!item && 'isDirectory' in item && item.isDirectory;

const isHidden = (name: string) => name.startsWith('.');

/** The first file or folder of a drop. It must be taken during the event. */
export function droppedItem({ items, files }: DataTransfer): Dropped | undefined {
  const entry = [...items].find(({ kind }) => kind === 'file')?.webkitGetAsEntry();
  return isFolder(entry) ? entry : files[0];
}

/** The source that opens what was dropped. */
export const sourceOf = (dropped: Dropped) => (isFolder(dropped) ? 'folder' : 'file');

/** The files of a folder that was chosen in the browser's dialog, without the hidden ones. */
export function listChosen(files: File[]): Listed[] {
  return files.flatMap((file): Listed[] => {
    const names = file.webkitRelativePath.split('/').slice(1);
    return names.some(isHidden) ? [] : [[names.join('/'), file]];
  });
}

/** The files of a folder that was dropped, without the hidden ones. */
export async function listDropped(folder: FileSystemDirectoryEntry, prefix = ''): Promise<Listed[]> {
  const [reader, listed] = [folder.createReader(), [] as Listed[][]];
  async function list(entry: FileSystemEntry): Promise<Listed[]> {
    const path = prefix + entry.name;
    if (isFolder(entry)) return listDropped(entry, `${path}/`);
    return [[path, await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))]];
  }
  // A reader gives its entries in batches, and an empty batch at the end.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return listed.flat();
    listed.push(...(await Promise.all(entries.filter(({ name }) => !isHidden(name)).map(list))));
  }
}

/** Why a file or a folder can't be read. The browser's own errors say nothing that a player could act on. */
export function unreadable(name: string, cause: unknown): Error {
  const reason = cause instanceof DOMException ? 'it has been moved, or the browser may not open it' : messageOf(cause);
  return new Error(`“${name}” can’t be read: ${reason}`, { cause });
}

export async function readFile(file: File, path = file.name): Promise<Reading> {
  try {
    if (file.size > LARGEST_MEGABYTES << 20) {
      throw new Error(`it is over ${LARGEST_MEGABYTES} MB; split it, or use the ninefold command`);
    }
    if (await isBackup(file)) throw new Error('it is a backup; choose Restore, under Preferences');
    return await read(new Uint8Array(await file.arrayBuffer()));
  } catch (cause) {
    throw unreadable(path, cause);
  }
}
