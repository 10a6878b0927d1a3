'use client';

import { useClarification, type UseClarificationOptions } from 'clarification-ui';
import {
  approval,
  boolean,
  choice,
  date,
  list,
  number,
  ranked,
  text,
} from 'clarification-ui/kinds';
import * as Clarify from 'clarification-ui/parts';
import {
  CheckIcon,
  ChevronDownIcon,
  ChevronUpIcon,
  CircleAlertIcon,
  MinusIcon,
  XIcon,
} from 'lucide-react';
import type { ComponentProps } from 'react';

import { classNames } from '@/components/clarification-styles';
import { Button } from '@/components/ui/button';
import { cn } from '@/lib/utils';

const kinds = [choice, boolean, text, list, number, date, ranked, approval];

const icons = {
  up: <ChevronUpIcon className="size-4" />,
  down: <ChevronDownIcon className="size-4" />,
  close: <XIcon className="size-4 shrink-0" />,
  check: <CheckIcon className="size-4 shrink-0" />,
  dash: <MinusIcon className="size-4 shrink-0" />,
  alert: <CircleAlertIcon className="size-4 shrink-0" />,
};

function ActionButton({
  'data-variant': emphasis,
  ...props
}: ComponentProps<'button'> & { 'data-variant': 'primary' | 'quiet'; 'data-action'?: string }) {
  const isDecision = props['data-action'] === 'decide' || props['data-action'] === 'showRest';
  return (
    <Button
      {...props}
      variant={emphasis === 'primary' ? 'default' : isDecision ? 'outline' : 'ghost'}
      // While a reply is on its way, buttons are `aria-disabled`, so that they keep focus.
      className={cn('aria-disabled:opacity-50', props.className)}
    />
  );
}

const components = { Button: ActionButton };

const renderMarkdown = (markdown: string) => <Clarify.Markdown>{markdown}</Clarify.Markdown>;

type ViewProps = Pick<
  Clarify.ProviderProps,
  | 'announceArrival'
  | 'className'
  | 'dir'
  | 'focusOnArrival'
  | 'renderAnswer'
  | 'renderText'
  | 'returnFocus'
  | 'sendOnSelect'
  | 'shortcuts'
  | 'widgets'
>;

export interface ClarificationCardProps extends UseClarificationOptions, ViewProps {}

export function ClarificationCard({
  announceArrival,
  className,
  dir,
  focusOnArrival,
  renderAnswer,
  renderText = renderMarkdown,
  returnFocus,
  sendOnSelect,
  shortcuts,
  widgets,
  ...options
}: ClarificationCardProps) {
  const clarification = useClarification(options);
  return (
    <Clarify.Provider
      value={clarification}
      {...{ kinds, classNames, icons, components, renderAnswer, renderText, widgets }}
      {...{ announceArrival, focusOnArrival, returnFocus, sendOnSelect, shortcuts, dir }}
      lang={options.locale}
      className={cn(
        'relative rounded-xl border bg-card p-4 text-sm wrap-anywhere text-card-foreground shadow-sm sm:p-6',
        // An approval scrolls within itself, above a footer that stays in view.
        'has-data-[part=decision]:max-h-[85dvh] has-data-[part=decision]:overflow-y-auto dark:scheme-dark',
        className,
      )}
    >
      <Clarify.Form className="space-y-4 outline-none has-data-[part=decision]:*:last:mb-0">
        <Header />
        <Clarify.Questions>
          {({ id, type }) => (
            <Clarify.Question id={id} className="space-y-3">
              <div className="space-y-1">
                <Clarify.Title />
                <Clarify.Description className="flex flex-col gap-1" />
              </div>
              {/* An approval can't be allowed without this, since it shows what would run. */}
              <Clarify.Details className="flex flex-col gap-2" />
              {type === 'approval' ? (
                <Clarify.Decision>
                  <Clarify.Error />
                  <SendError />
                </Clarify.Decision>
              ) : (
                <>
                  <Control />
                  <Clarify.Error />
                </>
              )}
              <Clarify.Note />
              {options.layout === 'form' && (
                <div className="flex gap-1 empty:hidden">
                  <Clarify.NoteTrigger />
                  <Clarify.Skip />
                </div>
              )}
            </Clarify.Question>
          )}
        </Clarify.Questions>
        <Clarify.Review className="space-y-3" />
        {clarification.question?.type !== 'approval' && <Footer />}
      </Clarify.Form>
      <Clarify.Summary className="flex flex-col gap-2 outline-none" />
      <Clarify.Fallback className="flex flex-wrap items-center gap-2 outline-none" />
    </Clarify.Provider>
  );
}

function Header() {
  const { request, strings } = Clarify.useCard();
  return (
    <div
      className={cn(
        '-mt-1.5 mb-0 flex items-center gap-2 text-xs text-muted-foreground',
        // With nothing beside the button, the title flows around it and leaves no empty line.
        'has-[>:only-child]:float-end has-[>:only-child]:-mb-1.5',
      )}
    >
      {request.priority === 'high' && <span className={classNames.badge}>{strings.important}</span>}
      <Clarify.Progress className="shrink-0" />
      <Clarify.Topic />
      <Clarify.Expiry className="shrink-0" />
      <Clarify.Dismiss
        aria-label={strings.dismiss}
        render={<Button variant="ghost" size="icon" className="ms-auto -me-2" />}
      >
        {icons.close}
      </Clarify.Dismiss>
    </div>
  );
}

function Control() {
  return (
    <div className="relative">
      <Clarify.Control className="peer flex flex-col gap-3" />
      {/* A select can't hold an icon, so its arrow is laid over it. */}
      <ChevronDownIcon
        className={cn(
          'pointer-events-none absolute end-3 top-2.5 hidden size-4 text-muted-foreground',
          'peer-has-data-[part=select]:block',
        )}
      />
    </div>
  );
}

const SendError = () => (
  <Clarify.SendError className="flex w-full items-center justify-between gap-2" />
);

function Footer() {
  return (
    <div className="flex flex-wrap gap-1">
      <SendError />
      <Clarify.Decline />
      <Clarify.NoteTrigger />
      <div className="ms-auto flex flex-wrap gap-2">
        <Clarify.Back />
        <Clarify.Skip />
        <Clarify.Next />
        <Clarify.Send />
      </div>
    </div>
  );
}
