import type { ProviderProps } from 'clarification-ui/parts';

import { buttonVariants } from '@/components/ui/button';
import { cn } from '@/lib/utils';

const quietButton = buttonVariants({ variant: 'ghost', size: 'sm' });
const muted = 'text-muted-foreground';
const column = 'flex min-w-0 flex-col gap-2';
const focusRing = 'ring-ring/50 focus-visible:ring-3 focus-visible:outline-hidden';

// Muted text is too faint on the tint of a chosen option.
const optionDetail = cn(muted, 'group-data-[state=checked]/option:text-foreground/70');

const field = cn(
  'w-full min-w-0 rounded-md border border-input bg-transparent px-3 shadow-xs dark:bg-input/30',
  'text-base placeholder:text-muted-foreground disabled:opacity-50 md:text-sm',
  'selection:bg-primary selection:text-primary-foreground',
  focusRing,
  'transition-shadow focus-visible:border-ring aria-invalid:border-destructive',
  'aria-invalid:ring-destructive/20 dark:aria-invalid:ring-destructive/40',
);

const stickyFooter = cn(
  'sticky -top-4 -bottom-4 z-1 -mx-4 border-t bg-card px-4 py-3 sm:-top-6 sm:-bottom-6 sm:-mx-6 sm:px-6',
);
const fileRow = 'relative flex min-h-7 flex-wrap items-center gap-x-2 px-3 py-0.5 text-xs';

const prose = cn(
  '[&_a]:underline [&_a]:underline-offset-4 [&_code]:font-mono [&_code]:text-[0.9em]',
  '[&_:is(ol,ul)]:ps-5 [&_ol]:list-decimal [&_ul]:list-disc [&_*+:is(p,ol,ul,pre)]:mt-2',
  '[&_pre]:whitespace-pre-wrap [&_pre>em]:text-xs [&_pre>em]:not-italic',
);

/** Classes for the elements that the parts render inside themselves, by their `data-part`. */
export const classNames = {
  hidden: 'sr-only',
  title: cn('text-base font-semibold outline-none', prose),
  context: cn(muted, prose),
  text: cn(muted, prose),
  hint: muted,
  error: 'flex items-center gap-1.5 text-destructive',
  warning: cn(
    'relative flex items-center gap-2 rounded-md border bg-muted px-3 py-2 font-medium',
    'data-[variant=risk]:border-destructive/50 data-[variant=risk]:bg-destructive/10',
  ),
  badge: 'shrink-0 rounded-full border px-2 py-0.5 text-xs font-medium text-foreground',
  placeholder: 'h-9 rounded-md bg-accent motion-safe:animate-pulse',
  skipNotice: cn('flex items-center gap-2', muted),

  // Choices
  options: cn(
    column,
    'group/options data-[variant=pill]:flex-row data-[variant=pill]:flex-wrap',
    'data-[variant=item]:max-h-64 data-[variant=item]:gap-0 data-[variant=item]:overflow-y-auto',
    'data-[variant=item]:rounded-md data-[variant=item]:border data-[variant=item]:p-1',
  ),
  optionGroup: column,
  optionGroupLabel: cn('text-xs font-medium', muted),
  option: cn(
    'group/option flex shrink-0 cursor-pointer items-start gap-2.5 rounded-md border border-input',
    'max-w-full px-3 py-1.75 text-start hover:bg-accent/50 data-[variant=row]:py-3',
    focusRing,
    'has-focus-visible:ring-3 data-[state=checked]:border-primary',
    'data-[state=checked]:bg-primary/5 dark:data-[state=checked]:bg-primary/10',
    'data-highlighted:bg-accent/50 data-highlighted:ring-2 data-[variant=item]:border-0',
    'data-disabled:pointer-events-none data-disabled:opacity-50',
  ),
  optionInput: cn(
    // The theme's `input` colour is too faint to tell a radio from a checkbox.
    'mt-0.5 grid size-4 shrink-0 appearance-none place-content-center border',
    'border-muted-foreground shadow-xs focus-visible:outline-hidden dark:not-checked:bg-input/30',
    'group-aria-invalid/options:border-destructive aria-invalid:border-destructive',
    // Forced colours would erase the dot and the tick, so the browser draws its own.
    'not-checked:before:hidden forced-colors:appearance-auto forced-colors:before:hidden',
    '[[type=radio]]:rounded-full [[type=radio]]:before:size-2 [[type=radio]]:before:rounded-full',
    '[[type=radio]]:before:bg-primary [[type=checkbox]]:rounded-[4px]',
    '[[type=checkbox]]:checked:border-primary [[type=checkbox]]:checked:bg-primary',
    '[[type=checkbox]]:before:size-2.5 [[type=checkbox]]:before:bg-primary-foreground',
    '[[type=checkbox]]:before:[clip-path:polygon(0_55%,10%_45%,35%_70%,90%_15%,100%_25%,35%_90%)]',
  ),
  optionText: 'flex min-w-0 flex-1 flex-col gap-1',
  optionLabel: 'font-medium *:data-[part=badge]:ms-1 group-data-unavailable/option:line-through',
  optionDescription: optionDetail,
  preview: 'rounded-md border',
  previewLabel: cn('border-b px-3 py-1.5 text-xs', muted),
  previewText: cn('p-3', prose),
  searchStatus: muted,

  // Typed answers
  fields: 'flex min-w-0 flex-wrap gap-3 *:flex-1 *:basis-32',
  field: column,
  note: column,
  label: 'font-medium',
  input: cn(field, 'h-9'),
  select: cn(field, 'h-9 appearance-none truncate pe-9 dark:scheme-dark **:bg-popover'),
  textarea: cn(
    field,
    'field-sizing-content max-h-60 min-h-16 py-2 data-code:font-mono',
    'in-data-[part=detail]:max-h-none in-data-[part=detail]:min-h-9 in-data-[part=detail]:ring-inset',
    'data-reason:max-h-24 data-reason:min-h-9 data-reason:w-0 data-reason:flex-1 data-reason:basis-32',
    'data-reason:resize-none data-reason:py-1.5 data-reason:placeholder:truncate',
  ),
  affixed: 'flex items-center gap-2',
  affix: cn('shrink-0', muted),

  // Lists
  items: column,
  item: 'flex items-start gap-1 *:[textarea]:min-h-9 *:[textarea]:py-1.5',
  itemRemove: buttonVariants({ variant: 'ghost', size: 'icon' }),
  itemAdd: cn(quietButton, 'self-start'),

  // Rankings
  ranking: column,
  rank: cn(
    'flex items-center gap-2 rounded-md border border-input py-1 ps-3 pe-1',
    'data-unavailable:border-dashed data-unavailable:text-muted-foreground',
  ),
  rankPlace: cn(
    'grid size-5 shrink-0 place-content-center rounded-full',
    'bg-primary text-xs font-medium text-primary-foreground',
  ),
  // Only the icon fades, since the button can still have focus.
  rankMove: cn(buttonVariants({ variant: 'ghost', size: 'icon' }), 'aria-disabled:*:opacity-30'),

  // What consent is asked for. Code keeps its spaces and wraps, so that all of it is seen.
  link: 'flex flex-col gap-1 rounded-md border p-3',
  address: 'font-mono text-xs',
  detail: 'relative overflow-clip rounded-md border',
  detailHeader: cn('flex min-h-8 items-center gap-2 border-b px-3 text-xs', muted),
  detailTitle: 'min-w-0 flex-1',
  copy: '-me-3 h-8 text-xs ring-inset aria-pressed:underline',
  code: 'bg-muted/50 p-3 font-mono text-xs/5 whitespace-break-spaces',
  inlineCode: 'font-mono text-xs whitespace-break-spaces',
  mark: 'rounded-xs bg-amber-200 px-0.5 text-amber-950',
  detailsEnd: 'relative -mt-2',
  call: cn(
    'p-3 data-editing:flex data-editing:flex-col data-editing:gap-3',
    '[&_dl]:grid [&_dl]:grid-cols-[fit-content(35%)_minmax(0,1fr)] [&_dl]:gap-x-4 [&_dl]:gap-y-1',
    '[&_dd:has(dl)]:col-span-full [&_dd:has(dl)]:border-s [&_dd:has(dl)]:ps-3 [&_ul]:list-disc [&_ul]:ps-4',
  ),
  callName: cn('col-start-1 whitespace-break-spaces', muted),
  callValue: 'whitespace-break-spaces data-literal:font-mono',
  edited: '[&_del]:text-muted-foreground [&_ins]:font-medium [&_ins]:no-underline',
  plan: cn(
    'p-3',
    prose,
    '[&_*+:is(h3,h4,h5,h6,table,blockquote)]:mt-3 [&_:is(h3,h4,h5,h6)]:font-semibold',
    '[&_:is(th,td)]:border [&_:is(th,td)]:px-2 [&_:is(th,td)]:py-1 [&_th]:text-start',
    '[&_blockquote]:border-s-2 [&_blockquote]:ps-3 [&_input]:me-2 [&_li:has(input)]:list-none',
  ),
  files: 'py-1',
  file: cn(fileRow, 'data-omitted:*:[code]:line-through'),
  fileTick: 'size-4 shrink-0 accent-primary',
  fileStatus: 'rounded-full border px-2',
  fileTrigger: cn(
    fileRow,
    'min-h-8 w-full bg-muted/50 text-start ring-inset aria-expanded:border-b',
    "aria-expanded:before:content-['▾'/''] aria-[expanded=false]:before:content-['▸'/'']",
    focusRing,
  ),
  hunk: fileRow,
  diff: 'font-mono text-xs/6 -outline-offset-2',
  diffCount: 'ms-auto shrink-0 font-mono',
  diffLine: cn(
    'relative flex gap-2 px-3',
    'data-[change=added]:bg-green-500/15 data-[change=removed]:bg-red-500/15 data-omitted:bg-muted!',
  ),
  diffNumber: 'min-w-[4ch] shrink-0 self-start text-end select-none [button]:hover:underline',
  diffSign: 'w-[1ch] shrink-0 select-none',
  diffText: 'min-w-0 whitespace-break-spaces',
  diffWords: 'rounded-xs bg-foreground/15',
  pager: 'flex items-center justify-between border-t text-xs',
  page: cn(quietButton, 'font-sans text-xs ring-inset aria-disabled:opacity-50'),

  // An approval's footer. Where it is too tall to stick whole, its first rows do.
  decision: cn(column, stickyFooter, '-mb-4 has-data-tall:contents sm:-mb-6'),
  decisionMain: cn(
    column,
    'data-tall:sticky data-tall:-top-4 data-tall:-bottom-4 data-tall:z-1 data-tall:border-t',
    'data-tall:bg-card data-tall:py-3 sm:data-tall:-top-6 sm:data-tall:-bottom-6',
  ),
  decisionRow:
    'flex flex-wrap items-center justify-end gap-2 empty:hidden *:data-[part=undo]:me-auto',
  edit: 'me-auto',
  wideChoices: column,
  wideChoice: cn(
    'min-h-9 rounded-md border px-3 py-1.5 text-start hover:bg-accent/50 aria-disabled:opacity-50',
    'data-[variant=primary]:border-primary',
    focusRing,
  ),

  // The review, the summary and the fallback
  meta: cn('flex items-center gap-1.5 text-xs', muted),
  answers: column,
  answer: 'flex items-start justify-between gap-2',
  answerText: 'min-w-0',
  value: 'font-medium whitespace-pre-wrap',
  answerNote: 'whitespace-pre-wrap',
  asked: 'open:space-y-2',
  askedTrigger: cn('w-fit cursor-pointer rounded-sm py-1 text-xs', muted, focusRing),
  linkAgain: quietButton,
  fallbackText: 'flex-1',
  fallbackAction: quietButton,
} satisfies ProviderProps['classNames'];
