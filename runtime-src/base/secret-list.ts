import { SECRETS } from '../../generated/secrets.ts'
import type { SecretsFile } from '../../generated/spec/secrets.ts'

/** What every sandbox hides by default, from `spec/secrets.yaml`. */
export const SECRET_LIST: SecretsFile = SECRETS
