import type { FileFacts } from '../model/kinds/approval/patch/header.js';
import type { Strings } from './types.js';

const PLAIN_MODE = '100644';
const LINK_MODE = '120000';

/** What git's header lines say of a file, in words. */
export function describeFile(file: FileFacts, words: Strings['approval']): string[] {
  const { status, oldPath, oldMode, newMode, isBinary } = file;
  const isModeNews = !!newMode && (!!oldMode || (newMode !== PLAIN_MODE && newMode !== LINK_MODE));
  return [
    oldPath && status === 'replaced' && words.status.renamed,
    status && words.status[status],
    (newMode ?? oldMode) === LINK_MODE && words.link,
    isModeNews && `${words.mode} ${oldMode ? `${oldMode} → ` : ''}${newMode}`,
    isBinary && words.binary,
  ].filter((each): each is string => !!each);
}
