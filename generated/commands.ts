// Generated from spec/bundle.yaml by `pnpm gen`. Do not edit.

export const SETUP_COMMAND = 'npx dsh-posix-env setup'

export const DOCTOR_COMMAND = 'npx dsh-posix-env doctor'
