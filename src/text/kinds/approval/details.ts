import { spellBlankLines } from '../../../model/blank-lines.js';
import { leavesOf, showLeaf } from '../../../model/kinds/approval/call.js';
import { isExact } from '../../../model/kinds/approval/edit.js';
import { wordIssue } from '../../../model/kinds/approval/fields.js';
import type { FileFacts } from '../../../model/kinds/approval/patch/header.js';
import { readDetail, withDetail } from '../../../model/kinds/approval/patch/read.js';
import type { ApprovalDetail, DiffDetail } from '../../../model/kinds/approval/types.js';
import type { Json } from '../../../model/types.js';
import { describeFile } from '../../../strings/files.js';
import type { Channel } from '../../channel.js';
import { bold, codeBlock, codeSpan, escapeInline } from '../../markdown.js';

type Block = string | false | undefined;
type File = FileFacts & { added?: number; removed?: number };

const block = (code: string, { strings }: Channel) =>
  codeBlock(spellBlankLines(code, strings.approval.blankLines));

function filesOf(detail: DiffDetail): File[] {
  const { patch } = detail;
  return patch === undefined ? [withDetail({}, detail)] : readDetail({ ...detail, patch }).files;
}

function showFile(file: File, { strings }: Channel): string {
  const { path, oldPath, added = 0, removed = 0 } = file;
  return [
    [oldPath, path].flatMap((name) => (name ? codeSpan(name) : [])).join(' → '),
    ...describeFile(file, strings.approval).map(escapeInline),
    added + removed > 0 && strings.approval.changes({ added, removed }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A field on each line. A bar starts each line of a longer text, so that none passes for a field. */
const showFields = (input: Json, { strings }: Channel) =>
  leavesOf(input)
    .map(([name, leaf]) => {
      const text = spellBlankLines(showLeaf(leaf), strings.approval.blankLines);
      const value = text.includes('\n') ? `\n${text}`.replaceAll('\n', '\n  | ') : ` ${text}`;
      return name ? `${name}:${value}` : text;
    })
    .join('\n');

function showDetail(detail: ApprovalDetail, channel: Channel): Block[] {
  const { approval: words, text } = channel.strings;
  switch (detail.type) {
    case 'command':
      return [
        block(detail.command, channel),
        detail.cwd && `${words.directory} ${codeSpan(detail.cwd)}`,
      ];
    case 'call':
      return [
        codeSpan(detail.name),
        codeBlock(showFields(detail.input, channel)),
        !isExact(detail.input) && words.rounded,
        ...(detail.issues ?? []).map(
          (issue) => `${channel.strings.errorPrefix} ${escapeInline(wordIssue(issue))}`,
        ),
      ];
    case 'text':
      return [detail.label && bold(detail.label), block(detail.text, channel)];
    case 'diff': {
      const { path, patch, oldText = '', newText = '' } = detail;
      const lines =
        patch === undefined
          ? [text.before, block(oldText, channel), text.after, block(newText, channel)]
          : [codeBlock(patch)];
      return [path && codeSpan(path), ...lines];
    }
  }
}

/** The details whole, with every file named before the first line of any. */
export function showDetails(details: ApprovalDetail[], channel: Channel): Block[] {
  const files = details.flatMap((detail) => (detail.type === 'diff' ? filesOf(detail) : []));
  const list = files.map((file) => showFile(file, channel));
  const first = details.findIndex(({ type }) => type === 'diff');
  return details.flatMap((detail, index) => {
    const blocks = showDetail(detail, channel);
    if (index !== first || !files.length) return blocks;
    const isNamedAlready = files.length === 1 && files[0]!.path === (detail as DiffDetail).path;
    if (files.length === 1) return [list[0], ...blocks.slice(isNamedAlready ? 1 : 0)];
    // Not a list of Markdown's, which the choices would join.
    return [[channel.strings.approval.files(files.length), ...list].join('  \n'), ...blocks];
  });
}
