/** The server puts the library's own module at this address. */
export * from '@xterm/xterm';
