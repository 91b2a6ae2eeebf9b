import type { Files, Model } from '../spec/types.ts'
import { constant, literal, printModule } from './typescript.ts'

/** The runtime gives the table its type, in `base/secret-list.ts`. */
export function generateSecrets({ secrets }: Model): Files {
  return { 'secrets.ts': printModule('spec/secrets.yaml', [constant('SECRETS', literal(secrets))]) }
}
