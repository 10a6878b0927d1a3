// What a bundler's own types, such as vite/client, declare.
declare module '*.css';
