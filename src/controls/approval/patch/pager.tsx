import type { Kit } from './kit.js';

interface PagerProps {
  kit: Kit;
  page: number;
  total: number;
  onTurn: (page: number) => void;
}

export function Pager({ kit: { words, slot, announce }, page, total, onTurn }: PagerProps) {
  if (total < 2) return null;
  function button(label: string, target: number) {
    const exists = target >= 0 && target < total;
    const turn = () => {
      onTurn(target);
      announce(words.page(target + 1, total));
    };
    return (
      <button
        {...slot('page')}
        type="button"
        data-variant="quiet"
        data-action="page"
        aria-disabled={!exists || undefined}
        onClick={exists ? turn : undefined}
      >
        {label}
      </button>
    );
  }
  return (
    <div {...slot('pager')}>
      {button(words.previousPage, page - 1)} <span>{words.page(page + 1, total)}</span>{' '}
      {button(words.nextPage, page + 1)}
    </div>
  );
}
