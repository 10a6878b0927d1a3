import type { Kit } from './kit.js';
import { hunksOf, type Section } from './sections.js';

/** The ticks of a diff that may be kept in part. */
export interface Ticks {
  omitted: Set<string>;
  isDisabled?: boolean;
  onChange: (omitted: string[]) => void;
}

export const isLeftOut = (ticks: Ticks | undefined, { tick }: Section, hunk?: number) =>
  !!ticks && (ticks.omitted.has(`${tick}`) || ticks.omitted.has(`${tick}.${hunk}`));

interface TickProps {
  kit: Kit;
  ticks: Ticks;
  section: Section;
  /** With none, the tick is the file's. */
  hunk?: number;
  'aria-describedby'?: string;
}

export function Tick({ kit, ticks, section, hunk, ...props }: TickProps) {
  const file = `${section.tick}`;
  const hunks = hunksOf(section);
  const isOut = isLeftOut(ticks, section, hunk);
  const isMixed = hunk === undefined && hunks.some((part) => ticks.omitted.has(part));

  function toggle() {
    const others = [...ticks.omitted].filter((part) => part.split('.')[0] !== file);
    const own =
      hunk === undefined
        ? isOut || isMixed
          ? []
          : [file]
        : hunks.filter((_, index) => isLeftOut(ticks, section, index) !== (index === hunk));
    ticks.onChange([...others, ...own]);
  }

  return (
    <input
      {...kit.slot('fileTick')}
      {...props}
      ref={(input) => {
        if (input) input.indeterminate = isMixed;
      }}
      type="checkbox"
      checked={!isOut && !isMixed}
      disabled={ticks.isDisabled}
      onChange={toggle}
    />
  );
}
