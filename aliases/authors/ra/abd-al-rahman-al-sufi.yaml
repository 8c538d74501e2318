id: abd-al-rahman-al-sufi
name:
  ar: عبد الرحمن الصوفي
  en: Abd al-Rahman al-Sufi
died: 376
prominence: 2
aliases:
  full:
    - عبد الرحمن بن عمر
  kunya:
    - أبو الحسين
  nisba:
    - الصوفي
    - الرازي
  exonym:
    - Azophi
ids:
  tdv: abdurrahman-es-sufi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
