import { createRoot } from 'react-dom/client';
import * as readme from './readme.js';

const [Example] = Object.values(readme);

createRoot(document.querySelector('main')).render(<Example send={() => {}} />);
