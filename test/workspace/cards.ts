/** A file of a changed-files card as the lines of its diff, after `added` or `deleted` if the whole file was. */
export function changeOf({ path, before, after, hunks }: any): [string, string[]] {
  return [path, [...(before ? [] : ['added']), ...(after ? [] : ['deleted']), ...hunks.flatMap(({ lines }: any) => lines)]]
}
