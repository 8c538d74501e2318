id: abd-al-rahman-al-sufi
name:
  ar: عبد الرحمن الصوفي
  en: Abd al-Rahman al-Sufi
born: 291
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
  - work: kahhala
    at: 5/162
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/514
    for:
      - name
    says:
      died: 374
  - work: tdv
    at: abdurrahman-es-sufi
    for:
      - name
      - died
review:
  status: model-labelled
