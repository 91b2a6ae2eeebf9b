// Generated from spec/schema/sandbox.schema.json by `pnpm gen`. Do not edit.

import type * as CommonSchema from './common.ts'

/**
 * Sandbox modes and their bubblewrap arguments
 */
export interface SandboxFile {
  modes: {
    id: CommonSchema.Id
    description: CommonSchema.Text
    rules: RuleIds
  }[]
  /**
   * Ignored. An older spec may still have it.
   */
  writer?: {
    rules: RuleIds
  }
  rules: {
    id: CommonSchema.Id
    description: CommonSchema.Text
    /**
     * Repeats the arguments for every `{item}` of this list, which the guest supplies.
     */
    each?: CommonSchema.Name
    args: string[]
  }[]
  /**
   * Named lists of paths, from which the guest builds its lists.
   */
  paths: {
    [k: string]: CommonSchema.Strings
  }
  /**
   * The variables through which a command finds Windows.
   */
  interopVariables: CommonSchema.Strings
  seccomp: {
    vsockFamily: number
    /**
     * By Node's `process.arch`.
     */
    architectures: {
      [k: string]: {
        audit: number
        socket: number
        namespaces?: NamespaceCalls
        refused: number[]
        /**
         * The ABI of its 32-bit programs.
         */
        compat?: {
          audit: number
          socket: number
          socketcall?: number
          namespaces?: NamespaceCalls
          refused: number[]
        }
      }
    }
  }
  /**
   * Output by which another plugin, which confines a program of its own, knows a denial.
   */
  denials: CommonSchema.Strings
  /**
   * How programs word what the sandbox refused. Each match is then checked against the policy.
   */
  refusals?: {
    /**
     * What confirms a match. `note` needs nothing, `process` a PID outside the sandbox, and `hint` another refusal.
     */
    kind:
    | 'read-only'
    | 'write'
    | 'unrelated'
    | 'database'
    | 'missing'
    | 'socket'
    | 'service'
    | 'network'
    | 'privilege'
    | 'interop'
    | 'process'
    | 'note'
    | 'hint'
    /**
     * Regular expressions, matched against each line whatever its letter case.
     */
    patterns: CommonSchema.Strings
    /**
     * The sockets that such a line may mean. `{NAME}` is a variable of the command's.
     */
    sockets?: CommonSchema.Strings
    /**
     * A command that runs one of these, and fails with no output, gets the note too.
     */
    programs?: CommonSchema.Strings
    /**
     * What the model is told, for the kinds `process`, `note` and `hint`.
     */
    note?: CommonSchema.Prose
  }[]
}

/**
 * The numbers of the system calls that make or join a namespace.
 */
export interface NamespaceCalls {
  clone: number
  clone3: number
  unshare: number
  setns: number
}

/**
 * Ids from `rules`, in the order that bubblewrap gets them.
 */
export type RuleIds = CommonSchema.Id[]
