import type { Item } from './tree';
import { renamed, type Owner, type Upload } from './upload';

const PATTERN = /^(?<name>.*)_(?<id>\d+)_assignsubmission_[a-z0-9]+(?:_(?<file>.*))?$/;

export function moodleUpload(item: Item): Upload | undefined {
  const groups = PATTERN.exec(item.name)?.groups;
  if (!groups) return undefined;
  const { name, id, file = '' } = groups;
  return { owner: { name: name || id, id }, items: [renamed(item, file)] };
}

/** The folder from which Moodle imports feedback. It looks for the id after the first underscore. */
export function moodleFolder(name: string, id: Owner['id']): string {
  return `${name.replaceAll('_', ' ')}_${id}_assignsubmission_file_`;
}
