import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { fieldsAt, readJson, wordIssue } from '../../../model/kinds/approval/fields.js';
import type { CallDetail, FieldIssue } from '../../../model/kinds/approval/types.js';
import type { DraftAnswer } from '../../../state/answer.js';
import { toFormFields } from './form-fields.js';
import { FormRow, type Remark } from './form-row.js';
import { writeEdit, type Form } from './form.js';
import type { CallEditorProps } from './kit.js';

/** More fields than this are edited as JSON, so that the DOM stays bounded. */
const MAX_FIELDS = 1000;

const FIELDS = 'input:enabled, textarea, select, button';

/** Each issue at the first field that it is about, and those that are about none. */
function placeIssues(form: Form, issues: FieldIssue[], answers: Record<string, DraftAnswer> = {}) {
  const fields = [...form.fields.values()];
  const remarks = new Map<string, Remark>();
  const general: string[] = [];
  for (const issue of issues) {
    const [field] = fieldsAt(fields, issue) as typeof fields;
    const message = field?.path.length === issue.path.length ? issue.message : wordIssue(issue);
    if (!field) general.push(message);
    else if (!remarks.has(field.key)) {
      remarks.set(field.key, { message, answer: answers[field.key] });
    }
  }
  return { remarks, general };
}

/** A control for each value of a call. Adding one that the schema doesn't name takes the JSON. */
export function CallEditor({ kit, field, snapshot, asText, takesFocus }: CallEditorProps) {
  const { slot, kindOf, uncover, ErrorText } = kit;
  const { strings, getAnswer, subscribe, update, locale, disabled } = field;
  const call = field.question.details[0] as CallDetail;
  const getBase = () => getAnswer().form?.base ?? getAnswer().edit ?? '';
  const base = useSyncExternalStore(subscribe, getBase, getBase);
  const form = useMemo((): Form | undefined => {
    const input = readJson(base);
    const fields = input === undefined ? [] : toFormFields(input, call.fields ?? [], kindOf);
    if (!fields.length || fields.length > MAX_FIELDS) return undefined;
    return { kit, strings, input: input!, fields: new Map(fields.map((each) => [each.key, each])) };
  }, [base, call, kit, kindOf, strings]);
  const [wantsJson, setWantsJson] = useState(!form);
  const [isChecked, setIsChecked] = useState(false);
  const isJson = wantsJson || !form;

  // A stored draft's edit counts only as far as its fields, which are what shows, say the same.
  useEffect(() => {
    const { form: stored, edit } = getAnswer();
    if (!stored || disabled) return;
    const written = form && writeEdit(form, stored.answers);
    if (written !== edit) {
      update((answer) => ({ ...answer, edit: written ?? stored.base, form: form && stored }));
    }
  }, [form, getAnswer, update, disabled]);

  // The refusal ends with the next keystroke, and each of its issues only with one in its own field.
  const refusal = snapshot.problems.get(field.question.id)?.issues;
  const isAsAsked = useMemo(() => base === JSON.stringify(call.input, null, 2), [base, call]);
  const [placed, setPlaced] = useState<
    { form?: Form; refusal?: FieldIssue[] } & ReturnType<typeof placeIssues>
  >();
  if (form && (placed?.form?.input !== form.input || (refusal && refusal !== placed.refusal))) {
    const issues = refusal ?? (isAsAsked ? call.issues : undefined) ?? [];
    setPlaced({
      form,
      refusal,
      ...placeIssues(form, issues, refusal && getAnswer().form?.answers),
    });
  }

  const ref = useRef<HTMLDivElement>(null);
  const { invalidAttempts } = snapshot;
  const attempts = useRef(invalidAttempts);
  useEffect(() => {
    const isRefused = attempts.current !== invalidAttempts && field.errorPart === 'edit';
    attempts.current = invalidAttempts;
    if (isJson || !(isRefused || takesFocus())) return;
    const row =
      ref.current!.querySelector('[data-invalid]') ?? (isRefused ? undefined : ref.current);
    const target =
      row?.querySelector<HTMLElement>('[aria-invalid=true]:is(input, textarea, select)') ??
      row?.querySelector<HTMLElement>(FIELDS);
    target?.focus();
    if (target && isRefused) uncover(target, row!.querySelector('[data-part=error]'));
  });

  function toggle() {
    // JSON can't show a field that is invalid, so that has to be mended first.
    if (!isJson && !getAnswer().edit) setIsChecked(true);
    else if (form) setWantsJson(!isJson);
  }

  const latest = useRef(field);
  useEffect(() => void (latest.current = field));
  const approval = useMemo(
    () => ({
      subscribe,
      locale,
      disabled,
      getAnswer: () => latest.current.getAnswer(),
      update: (change: Parameters<typeof update>[0]) => latest.current.update(change),
    }),
    [subscribe, locale, disabled],
  );
  return (
    <div {...slot('call')} ref={ref} data-editing="">
      {!isJson &&
        !placed?.refusal &&
        placed?.general.map((message) => (
          <div key={message} {...slot('error')}>
            <ErrorText strings={strings}>{message}</ErrorText>
          </div>
        ))}
      {isJson
        ? asText
        : [...form.fields.values()].map((each) => (
            <FormRow
              key={each.key}
              {...{ form, approval, base }}
              field={each}
              remark={placed?.remarks.get(each.key)}
              isJudged={invalidAttempts > 0 || isChecked}
            />
          ))}
      <button
        {...slot('page')}
        type="button"
        data-action="json"
        data-variant="quiet"
        aria-pressed={isJson}
        aria-disabled={!form || undefined}
        onClick={toggle}
      >
        {strings.approval.json}
      </button>
    </div>
  );
}
