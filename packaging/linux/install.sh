#!/bin/sh
# Igo runs from this folder as bin/igo. This script also puts it in the menu, and lets a double
# click open a record. It needs no root, and leaves your settings and games alone.
#
#     ./install.sh [FOLDER]             copies Igo into FOLDER, by default ~/.local
#     ./install.sh --remove [FOLDER]    takes it out again
set -eu

action=install
if [ "${1:-}" = --remove ]; then
    action=remove
    shift
fi
case $#:${1:-} in
    0: | 1:[!-]*) ;;
    *) echo "usage: $0 [--remove] [FOLDER]" >&2 && exit 2 ;;
esac
prefix=$(realpath -m "${1:-$HOME/.local}")
cd "$(dirname "$0")"
if [ "$prefix" = "$(pwd -P)" ]; then
    echo "$0: choose a folder other than this one" >&2
    exit 1
fi

find bin share -type f | while read -r file; do
    if [ $action = install ]; then
        install -D -m "$(stat -c %a "$file")" "$file" "$prefix/$file"
    else
        rm -f "$prefix/$file"
    fi
done

if [ $action = install ]; then
    # The desktop's PATH may lack the folder, so the entry gets the whole path, escaped as it must be.
    program=$(printf %s "$prefix/bin/igo" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    case $program in *[!A-Za-z0-9/._-]*) program="\"$program\"" ;; esac
    {
        grep -v '^Exec=' share/applications/igo.desktop
        printf 'Exec=%s %s\n' "$program" "$(sed -n 's/^Exec=igo //p' share/applications/igo.desktop)"
    } >"$prefix/share/applications/igo.desktop"
    echo "Igo is installed in $prefix"
else
    rmdir "$prefix/share/igo/networks" "$prefix/share/igo" "$prefix/share/doc/igo" 2>/dev/null || true
    echo "Igo is removed from $prefix"
fi

# A desktop that lacks these tools needs no caches.
update-mime-database "$prefix/share/mime" 2>/dev/null || true
update-desktop-database "$prefix/share/applications" 2>/dev/null || true
