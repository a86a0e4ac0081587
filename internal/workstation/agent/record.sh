# shellcheck shell=bash
# Tells the terminal of each command, for the attempt's timeline. _node names a node's shell.
_record() {
	local entry
	entry=$(HISTTIMEFORMAT='' builtin history 1)
	printf '\e]7717;%s\a' "$(printf '%s;%s' "${_node-}" "${entry:0:2000}" | base64 | tr -d '\n')"
}
if ((BASH_VERSINFO[0] >= 5)); then
	# shellcheck disable=SC2016 # bash expands it before each command.
	PS0='$(_record)'
else
	# macOS's bash has no hook before a command, so there it is told of afterwards.
	# shellcheck disable=SC2016
	PROMPT_COMMAND+=$'\n''[[ ${_prompted-} ]] && _record; _prompted=1'
fi
