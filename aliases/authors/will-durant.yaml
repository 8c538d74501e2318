id: will-durant
name:
  ar: ول ديورانت
  en: Will Durant
died: 1402
prominence: 3
aliases:
  exonym:
    - Will Durant
ids:
  shamela: 2296
review:
  status: model-labelled
