import { createRoot } from 'react-dom/client';
import { Chat } from './chat.js';
import 'clarification-ui/styles.css';
import './chat.css';

createRoot(document.getElementById('root')!).render(<Chat />);
