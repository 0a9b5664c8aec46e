import { parseAllDocuments } from 'yaml';
import { z } from 'zod';
import { decodeText } from '../../base/decode-text';
import { messageOf, UserError } from '../../base/errors';
import { MB } from '../../base/limits';
import type { FileItem, Item } from './tree';
import { renamed, type Member, type Owner, type Upload } from './upload';

export const METADATA = 'submission_metadata.yml';
const LARGEST_METADATA = 200 * MB;

const text = z.string().catch('');
const submission = z.object({
  ':submitters': z.array(z.object({ ':name': text, ':sid': text, ':email': text })),
});

/** Who submitted each folder, by the folder's name. */
export async function readOwners(metadata: FileItem): Promise<Map<string, Owner>> {
  try {
    if (metadata.size > LARGEST_METADATA) throw new Error('it is larger than 200 MB');
    return parseOwners(decodeText(await metadata.read()));
  } catch (error) {
    throw new UserError(`${METADATA} cannot be read: ${messageOf(error).split('\n')[0]}`);
  }
}

function parseOwners(yaml: string): Map<string, Owner> {
  const owners = new Map<string, Owner>();
  // Each submission is parsed alone: the whole holds every autograder result, and can be vast.
  for (const part of yaml.split(/^(?=submission_\d+:)/m)) {
    const [document] = parseAllDocuments(part, { schema: 'failsafe', logLevel: 'silent' });
    for (const [folder, value] of Object.entries(Object(document?.toJS()))) {
      const submitters = submission.safeParse(value).data?.[':submitters'];
      if (!submitters) continue;
      const members = submitters.map((one): Member => ({
        name: one[':name'],
        sid: one[':sid'],
        email: one[':email'],
      }));
      const name = members.map((one) => one.name || one.email).join(' & ') || folder;
      owners.set(folder, { name, id: folder.replace('submission_', ''), members });
    }
  }
  return owners;
}

export function gradescopeUpload(item: Item, owners: Map<string, Owner>): Upload | undefined {
  const owner = owners.get(item.name.replace(/\.zip$/i, ''));
  return owner && { owner, items: [item.kind === 'folder' ? renamed(item, '') : item] };
}
