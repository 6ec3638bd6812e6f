// Wine's console says that it obeys escape sequences, and then prints them. This has Node obey them itself, as it does
// on a Windows console that has no such mode.
const UV_TTY_UNSUPPORTED = 1;
const koffi = require('node:module').createRequire(process.argv[1])('@koromix/koffi-win32-x64');
koffi.load(process.execPath).func('void uv_tty_set_vterm_state(int)')(UV_TTY_UNSUPPORTED);
