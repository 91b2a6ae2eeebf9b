# Generated from spec/ by `pnpm gen`. Do not edit.
#
# A profile layer for dsh-posix-env, with every key at its default. Copy the rows that you want to
# change into $DSH_HOME/profiles/<name>/cordis.patch.yml, and keep only the keys that you change.

[]
