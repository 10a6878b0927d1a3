import { useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import type { Json } from '../../../model/types.js';
import type { useSlot } from '../../../parts/common/look.js';
import {
  fieldsOf,
  readField,
  readJson,
  writeCall,
  type CallField,
  type Typed,
} from './call-text.js';

/** More fields than this are easier to edit as JSON. */
const MAX_FIELDS = 200;

interface CallEditorProps {
  /** Goes on the field that takes focus, at the start and after an error. */
  id: string;
  /** The edit, as JSON. */
  text: string;
  onChange: (text: string) => void;
  /** The same edit in one text area. */
  asText: ReactNode;
  jsonLabel: string;
  hasError: boolean;
  errorId: string | undefined;
  takesFocus: () => boolean;
  restoreEndings: (before: string, typed: string) => string;
  fieldProps: { disabled?: boolean };
  slot: ReturnType<typeof useSlot>;
  Exact: ComponentType<{ children: string }>;
  Marked: ComponentType<{ children: string }>;
}

/** The fields are those of the JSON as it last came from elsewhere. */
const startFrom = (text: string) => ({ text, input: readJson(text), typed: {} as Typed });

/** A field for each value of a call, with real line breaks. Adding or removing one takes the JSON. */
export function CallEditor(props: CallEditorProps) {
  const { id, text, onChange, slot, Exact, Marked } = props;
  const [own, setOwn] = useState(() => startFrom(text));
  const { input, typed } = own.text === text ? own : startFrom(text);
  const fields = input === undefined ? [] : fieldsOf(input);
  const hasFields = fields.length <= MAX_FIELDS && !!fields[0]?.name;
  const [isJson, setIsJson] = useState(!hasFields);

  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (props.takesFocus()) ref.current?.querySelector<HTMLElement>('input, textarea')?.focus();
  });

  function write(index: number, value: string) {
    const next = { ...typed, [index]: value };
    const written = writeCall(input as Json, next);
    setOwn({ text: written, input, typed: next });
    onChange(written);
  }

  const isInvalid = (field: CallField, index: number) =>
    readField(field, typed[index]) === undefined;
  const main = Math.max(0, fields.findIndex(isInvalid));

  function renderField(field: CallField, index: number) {
    const isText = typeof field.value === 'string';
    const shown = typed[index] ?? (isText ? (field.value as string) : JSON.stringify(field.value));
    const isFaulty = props.hasError && isInvalid(field, index);
    const shared = {
      ...props.fieldProps,
      id: index === main ? id : `${id}-${index}`,
      'aria-invalid': isFaulty || undefined,
      'aria-describedby': isFaulty ? props.errorId : undefined,
    };
    return (
      <div key={index} {...slot('field')}>
        <label {...slot('label')} htmlFor={shared.id} translate="no">
          <Exact>{field.name}</Exact>
        </label>
        {typeof field.value === 'boolean' ? (
          <input
            {...slot('fileTick')}
            {...shared}
            type="checkbox"
            checked={shown === 'true'}
            onChange={({ currentTarget }) => write(index, String(currentTarget.checked))}
          />
        ) : (
          <textarea
            {...slot('textarea')}
            {...shared}
            data-code={isText ? undefined : ''}
            dir="auto"
            rows={shown.split('\n').length}
            value={shown}
            onChange={({ currentTarget }) =>
              write(index, props.restoreEndings(shown, currentTarget.value))
            }
          />
        )}
        <Marked>{shown}</Marked>
      </div>
    );
  }

  return (
    <div {...slot('call')} ref={ref} data-editing="">
      {hasFields && !isJson ? fields.map(renderField) : props.asText}
      <button
        {...slot('page')}
        type="button"
        data-action="json"
        data-variant="quiet"
        aria-pressed={isJson || !hasFields}
        aria-disabled={!hasFields || undefined}
        onClick={() => hasFields && setIsJson(!isJson)}
      >
        {props.jsonLabel}
      </button>
    </div>
  );
}
