// Generated from spec/bundle.yaml by `pnpm gen`. Do not edit.

export const SETUP_COMMAND = 'dsh plugin --profile web exec dsh-posix-env setup'

export const DOCTOR_COMMAND = 'dsh plugin --profile web exec dsh-posix-env doctor'
