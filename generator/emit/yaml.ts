import { Document, isMap, isScalar, Scalar, visit } from 'yaml'

/** A value on one line, with `{ $js: code }` as a `!!js` expression. Strings that YAML 1.1 would misread are quoted too. */
export function inlineYaml(value: unknown): string {
  const document = new Document(value, { compat: 'yaml-1.1', aliasDuplicateObjects: false })
  visit(document, (_key, node) => {
    if (isScalar(node) && typeof node.value === 'string' && node.value.includes('\n')) node.type = Scalar.QUOTE_DOUBLE
    if (!isMap(node) || !node.has('$js')) return undefined
    return Object.assign(new Scalar(String(node.get('$js'))), { tag: 'tag:yaml.org,2002:js' })
  })
  const style = { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0, doubleQuotedAsJSON: true } as const
  return document.toString(style).replace(/\n$/, '')
}
