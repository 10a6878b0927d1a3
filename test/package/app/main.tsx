import { createRoot } from 'react-dom/client';
import { Question } from './question.js';

createRoot(document.querySelector('main')).render(<Question send={() => {}} />);
