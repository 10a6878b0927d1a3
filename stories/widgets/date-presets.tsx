import { ClarificationInput, type ClarificationControlProps } from 'clarification-ui';

/** A day in the person's own time zone, as `2027-03-31`. */
function daysAgo(days: number) {
  const now = new Date();
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days));
  return day.toISOString().slice(0, 10);
}

export function DatePresets(props: ClarificationControlProps) {
  const pickLast = (days: number) =>
    props.onValueChange?.({ value: { start: daysAgo(days - 1), end: daysAgo(0) } });
  return (
    <>
      <div className="row">
        {[7, 30, 90].map((days) => (
          <button
            key={days}
            type="button"
            className="page-button"
            disabled={props.disabled}
            onClick={() => pickLast(days)}
          >
            Last {days} days
          </button>
        ))}
      </div>
      <ClarificationInput {...props} />
    </>
  );
}
