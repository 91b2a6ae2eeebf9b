# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: rememberedWarnings
    value: 1000
    unit: count
    description:
      en: Distinct warnings that are remembered, so that each is printed once.
      zh: 为避免重复打印而记住的不同警告的数量。
