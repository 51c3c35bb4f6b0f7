#!/bin/sh
# Igo runs from this folder as bin/igo. This script also puts it in the menu, and lets a double
# click open a record. It needs no root, and leaves your settings and games alone.
set -eu

usage="./install.sh [FOLDER]           copies Igo into FOLDER, by default ~/.local
./install.sh --remove [FOLDER]  takes it out again"

fail() {
    echo "install.sh: $1" >&2
    exit 1
}

action=install
if [ "${1:-}" = --remove ]; then
    action=remove
    shift
fi
case $#:${1:-} in
    0: | 1:[!-]*) ;;
    1:--help | 1:-h) echo "$usage" && exit ;;
    *) echo "$usage" >&2 && exit 2 ;;
esac
usual=$(realpath -m "$HOME/.local")
prefix=$(realpath -m "${1:-$usual}")
cd "$(dirname "$(realpath "$0")")"
[ "$prefix" != "$(pwd -P)" ] || fail "choose a folder other than this one"
[ $action = install ] || [ -e "$prefix/bin/igo" ] || fail "Igo is not installed in $prefix"
case $prefix in *%*) fail "desktops cannot start a program whose folder has % in its name" ;; esac

find bin share -type f | while read -r file; do
    if [ $action = install ]; then
        install -D -m "$(stat -c %a "$file")" "$file" "$prefix/$file"
    else
        rm -f "$prefix/$file"
    fi
done

if [ $action = install ]; then
    # The desktop's PATH may lack the folder, so the entry gets the whole path, escaped as it must be.
    program=$(printf %s "$prefix/bin/igo" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g')
    case $program in *[!A-Za-z0-9/._-]*) program="\"$program\"" ;; esac
    {
        grep -v '^Exec=' share/applications/igo.desktop
        printf 'Exec=%s %s\n' "$program" "$(sed -n 's/^Exec=igo //p' share/applications/igo.desktop)"
    } >"$prefix/share/applications/igo.desktop"
    echo "Igo is installed in $prefix. This archive's install.sh --remove takes it out."
    case :$PATH: in *":$prefix/bin:"*) ;; *) echo "For the command line, add $prefix/bin to PATH." ;; esac
    case :$usual/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}: in
        *":$prefix/share:"* | *":$prefix/share/:"*) ;;
        *) echo "For the menu entry and file types, add $prefix/share to XDG_DATA_DIRS." ;;
    esac
else
    rmdir "$prefix/share/igo/networks" "$prefix/share/igo" "$prefix/share/doc/igo" 2>/dev/null || true
    echo "Igo is removed from $prefix"
fi

# A desktop that lacks these tools needs no caches.
update-mime-database "$prefix/share/mime" 2>/dev/null || true
update-desktop-database "$prefix/share/applications" 2>/dev/null || true
