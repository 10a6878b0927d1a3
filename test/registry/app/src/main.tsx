import { ClarificationCard } from '@/widgets/clarification-card';
import { Button } from '@/widgets/ui/button';
import { createRoot } from 'react-dom/client';
import { requests } from './requests';
import './index.css';

createRoot(document.querySelector('main')!).render(
  <>
    <div className="flex gap-2">
      <Button onClick={() => document.documentElement.classList.toggle('dark')}>Theme</Button>
    </div>
    {Object.entries(requests).map(([name, request]) => (
      <section key={name} aria-label={name}>
        <ClarificationCard
          request={request}
          focusOnArrival={false}
          onReply={(reply) => {
            Object.assign(window, { reply });
            // One reply never arrives, so that a card can be seen while it sends.
            return name === 'several' ? new Promise<void>(() => {}) : undefined;
          }}
        />
      </section>
    ))}
  </>,
);
