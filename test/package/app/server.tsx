import { renderToString } from 'react-dom/server';
import { Page } from './pages.js';

const name = process.argv[2];
const { locale, timeZone } = new Intl.DateTimeFormat().resolvedOptions();

console.log(`<!doctype html><html lang="en"><meta charset="utf-8"><title>${locale} ${timeZone}</title>
<link rel="stylesheet" href="/client.css"><script type="module" src="/client.js"></script>
<main data-page="${name}">${renderToString(<Page name={name} />)}</main>`);
