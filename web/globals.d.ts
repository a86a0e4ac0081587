// What the scripts under static/vendor put on the window.
declare const Terminal: typeof import("@xterm/xterm").Terminal;
declare const FitAddon: typeof import("@xterm/addon-fit");
declare const Idiomorph: typeof import("idiomorph").Idiomorph;
