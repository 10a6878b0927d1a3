import { MantineProvider, Stack } from '@mantine/core';
import '@mantine/core/styles.css';
import { useClarificationThread, type ClarificationEvent } from 'clarification-ui';
import { createRoot } from 'react-dom/client';
import { Card } from './card.js';

/** White on Mantine's default shade has a contrast of less than 4.5:1. */
const theme = { primaryColor: 'teal', primaryShade: 9 } as const;

function Chat({ events }: { events: readonly ClarificationEvent[] }) {
  const thread = useClarificationThread({ events, onReply: respond });
  return (
    <MantineProvider theme={theme} defaultColorScheme="auto">
      <Stack p="xs" ff="text">
        {thread.entries.map((entry) => (
          <Card key={entry.id} {...thread.getCardProps(entry)} />
        ))}
      </Stack>
    </MantineProvider>
  );
}

const root = createRoot(document.querySelector('main')!);
globalThis.showEvents = (events) => root.render(<Chat events={events} />);
