# Generated from spec/ by `pnpm gen`. Do not edit.
#
# The layer that dsh-posix-env adds to a profile. Each row's keys are shown with their defaults, as
# comments: an override replaces a row's whole `config`, so the defaults live in the row's schema.
# To change one, see example.cordis.patch.yml.

[]
