import { useId, useMemo } from 'react';
import { isSame, isString } from '../../model/json.js';
import { leavesOf } from '../../model/kinds/approval/call.js';
import { editableText } from '../../model/kinds/approval/edit.js';
import type { ApprovalDetail, PatchEdit } from '../../model/kinds/approval/types.js';
import type { Json } from '../../model/types.js';
import { Hidden, useSlot } from '../../parts/common/look.js';
import { useCardContext } from '../../parts/context.js';
import { Leaf } from './call.js';
import { DetailList } from './details.js';
import { Name } from './exact.js';

/** More changes than this are easier to read as a diff. */
const MAX_LISTED = 50;

type Change = [name: string, before?: Json, after?: Json];

export const isChanged = (detail: ApprovalDetail, edit: Json) =>
  !isSame(edit, detail.type === 'call' ? detail.input : editableText(detail));

function changedFields(input: Json, edit: Json): Change[] {
  const [before, after] = [new Map(leavesOf(input)), new Map(leavesOf(edit))];
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((name): Change => [name, before.get(name), after.get(name)])
    .filter(([, old, now]) => !isSame(old, now));
}

function ChangedValue({
  change: [name, before, after],
  isCode,
}: {
  change: Change;
  isCode: boolean;
}) {
  const words = useCardContext().snapshot.strings.approval;
  const show = (value: Json) => (isCode ? <Name>{value as string}</Name> : <Leaf value={value} />);
  return (
    <div {...useSlot()('edited')}>
      {name && (
        <>
          <Name>{name}</Name>:{' '}
        </>
      )}
      {before !== undefined && (
        <del>
          <Hidden>{words.removed} </Hidden>
          {show(before)}
        </del>
      )}{' '}
      {after !== undefined && (
        <ins>
          <Hidden>{words.added} </Hidden>
          {show(after)}
        </ins>
      )}
    </div>
  );
}

/** The edit as a diff, where it is too long to read as an old and a new value. */
function asDiff(detail: ApprovalDetail, edit: Json): ApprovalDetail {
  if (detail.type === 'diff') return detail.patch ? detail : { ...detail, newText: edit as string };
  const edited = detail.type === 'call' ? editableText({ ...detail, input: edit }) : edit;
  return { type: 'diff', oldText: editableText(detail), newText: edited as string };
}

/** What the person changed in the first detail. */
export function Changes({ detail, edit }: { detail: ApprovalDetail; edit: Json }) {
  const id = useId();
  const diffs = useMemo(() => [asDiff(detail, edit)], [detail, edit]);
  const isCall = detail.type === 'call';
  const changes: Change[] = isCall
    ? changedFields(detail.input, edit)
    : [['', editableText(detail), edit]];
  const isShort = isCall
    ? changes.length <= MAX_LISTED
    : detail.type !== 'diff' && !changes[0]!.some((text) => isString(text) && text.includes('\n'));
  if (isShort) {
    return changes.map((change) => (
      <ChangedValue key={change[0]} change={change} isCode={!isCall} />
    ));
  }
  const kept = detail.type === 'diff' && detail.patch ? (edit as PatchEdit) : undefined;
  return <DetailList id={id} details={diffs} review={kept && { isListOnly: true, kept }} />;
}
