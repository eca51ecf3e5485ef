// Node's globals, for the type checker. Not every build of Node comes with its own declarations.
declare const Buffer: any, global: any, process: any, require: any, setImmediate: any;
declare module '*';
