id: abu-abd-allah-al-rudhbari
name:
  ar: أبو عبد الله الروذباري
  en: Abu Abd Allah al-Rudhbari
died: 369
prominence: 1
regions:
  - syria
aliases:
  full:
    - أحمد بن عطاء
  kunya:
    - أبو عبد الله
  nisba:
    - الروذباري
ids:
  shamela: 2246
sources:
  - work: hadiyya
    at: 1/65
    for:
      - died
disagreements:
  - about: died
    shamela: 2246
    reason: He died in 369; the catalogue transposes two digits.
review:
  status: model-labelled
