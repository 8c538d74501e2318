id: uqlidis
name:
  ar: أقليدس
  en: Uqlidis
  translit: Uqlīdis
prominence: 4
regions:
  - egypt
aliases:
  exonym:
    - Euclid
ids:
  viaf: "176184097"
review:
  status: model-labelled
