# shellcheck shell=bash disable=SC2016
# Tells the terminal of each command, for the attempt's timeline. _node names a node's shell.
_last_entry() { HISTTIMEFORMAT='' builtin history 1; }
_record() {
	local entry
	entry=$(_last_entry)
	[[ $entry == "${_inherited-}" ]] ||
		printf '\e]7717;%s\a' "$(printf '%s;%s' "${_node-}" "${entry:0:2000}" | base64 | tr -d '\n')"
}
# An earlier shell's history is not loaded until the first prompt.
PROMPT_COMMAND+=$'\n''_inherited=${_inherited-$(_last_entry)}'
if ((BASH_VERSINFO[0] >= 5)); then
	PS0='$(_record)'
else
	# macOS's bash has no hook before a command, so there it is told of afterwards.
	PROMPT_COMMAND+='; _record'
fi
