import { useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { Page } from './pages.js';

const main = document.querySelector('main');

function App() {
  useEffect(() => main.setAttribute('data-hydrated', ''), []);
  return <Page name={main.dataset.page} />;
}

window.replies = [];
window.hydrate = () => hydrateRoot(main, <App />);
if (!window.waitsToHydrate) window.hydrate();
