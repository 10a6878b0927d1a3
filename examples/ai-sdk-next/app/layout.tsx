import type { ReactNode } from 'react';
import 'clarification-ui/styles.css';
import './chat.css';

export const metadata = { title: 'clarification-ui with the AI SDK', icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
