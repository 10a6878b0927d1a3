import { memo, useEffect, useId, useMemo, useSyncExternalStore } from 'react';
import type { ApprovalField } from '../../../hooks/decision/use-decision.js';
import type { QuestionField } from '../../../parts/context.js';
import type { DraftAnswer } from '../../../state/answer.js';
import { readField, startOf, writeEdit, type Form } from './form.js';
import type { FormField } from './form-fields.js';

/** What a schema said of a field. It holds for as long as the field holds what it did then. */
export interface Remark {
  message: string;
  answer: DraftAnswer | undefined;
}

interface RowProps {
  form: Form;
  field: FormField;
  /** The approval, in whose draft the answers are. */
  approval: Pick<ApprovalField, 'getAnswer' | 'subscribe' | 'update' | 'locale' | 'disabled'>;
  /** The JSON that `form` was made from. */
  base: string;
  remark: Remark | undefined;
  /** Until an allow has been refused, an unfinished answer is no error. */
  isJudged: boolean;
}

/** One value of a call. A keystroke in it renders no other. */
export const FormRow = memo(function FormRow({
  form,
  field,
  approval,
  base,
  remark,
  isJudged,
}: RowProps) {
  const { kit, strings } = form;
  const { slot, FieldProvider, Exact, Marked, Paragraph, ErrorText } = kit;
  const { key, question, kind } = field;
  const id = useId();
  const getTouched = () => approval.getAnswer().form?.answers[key];
  const touched = useSyncExternalStore(approval.subscribe, getTouched, getTouched);
  const start = useMemo(() => startOf(form, field), [form, field]);
  const answer = touched ?? start;
  const choices = useMemo(
    () => kind?.choices?.(question, strings) ?? [],
    [kind, question, strings],
  );
  useEffect(() => void (touched && kind?.prepare?.(question)), [touched, kind, question]);

  function update(change: (answer: DraftAnswer) => DraftAnswer) {
    approval.update((whole) => {
      const answers = { ...whole.form?.answers, [key]: change(getTouched() ?? start) };
      return { ...whole, form: { base, answers }, edit: writeEdit(form, answers) };
    });
  }

  const own = isJudged && touched ? readField(form, field, touched) : undefined;
  const error = own?.error ?? (remark && remark.answer === touched ? remark.message : undefined);
  const hint = kind?.hint?.(question, { strings, locale: approval.locale });
  const hasAbout = question.description || hint;
  const describedBy =
    [hasAbout && `${id}-about`, error && `${id}-error`].filter(Boolean).join(' ') || undefined;
  const control: QuestionField | undefined = kind && {
    ...{ id, question, kind, choices, strings, error, describedBy, update },
    errorPart: own?.errorPart,
    locale: approval.locale,
    disabled: approval.disabled,
    labelledBy: `${id}-title`,
    getAnswer: () => getTouched() ?? start,
    subscribe: approval.subscribe,
  };
  const isTyped = !kind || kind.name === 'text' || kind.name === 'list';
  const text = isTyped
    ? [answer.value]
        .flat()
        .filter((each) => typeof each === 'string')
        .join('\n')
    : '';
  // A radio can't be unticked.
  const mayClear = question.allowSkip && choices.length > 0 && typeof answer.value !== 'object';

  return (
    <div {...slot('field')} data-invalid={error ? '' : undefined}>
      <div {...slot('label')} id={`${id}-title`} dir="auto">
        <Exact>{question.question}</Exact>
      </div>
      {hasAbout && (
        <div id={`${id}-about`}>
          {question.description && <Paragraph>{question.description}</Paragraph>}{' '}
          {hint && <div {...slot('hint')}>{hint}</div>}
        </div>
      )}
      {control ? (
        <div {...slot('control')} data-type={question.type}>
          <FieldProvider value={control}>
            <control.kind.Control />
          </FieldProvider>
        </div>
      ) : (
        <textarea
          {...slot('textarea')}
          data-code=""
          dir="ltr"
          autoCapitalize="off"
          spellCheck={false}
          placeholder={strings.approval.json}
          aria-labelledby={`${id}-title`}
          aria-describedby={describedBy}
          aria-invalid={!!error || undefined}
          disabled={approval.disabled}
          rows={text.split('\n').length}
          value={text}
          onChange={({ target }) => update(() => ({ value: target.value }))}
        />
      )}
      {mayClear && (
        <button
          {...slot('itemAdd')}
          type="button"
          data-action="remove"
          data-variant="quiet"
          aria-describedby={`${id}-title`}
          aria-disabled={answer.value === undefined || undefined}
          onClick={() => update(() => ({}))}
        >
          {strings.approval.clear}
        </button>
      )}
      <Marked>{text}</Marked>
      {error && (
        <div {...slot('error')} id={`${id}-error`}>
          <ErrorText strings={strings}>{error}</ErrorText>
        </div>
      )}
    </div>
  );
});
