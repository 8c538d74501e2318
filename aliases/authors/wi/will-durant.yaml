id: will-durant
name:
  ar: ول ديورانت
  en: Will Durant
  translit: Wil Diyūrānt
born: 1303
died: 1402
prominence: 3
fields:
  - historian
regions:
  - americas
aliases:
  exonym:
    - Will Durant
ids:
  shamela: 2296
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
