id: uqlidis
name:
  ar: أقليدس
  en: Uqlidis
  translit: Uqlīdis
prominence: 4
fields:
  - mathematician
regions:
  - egypt
aliases:
  exonym:
    - Euclid
ids:
  viaf: "176184097"
  tdv: oklid
sources:
  - work: tdv
    at: oklid
    for:
      - name
  - work: ibn-al-nadim
    at: "325"
    for:
      - name
review:
  status: model-labelled
