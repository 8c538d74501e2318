id: ahmad-ibn-isam-al-isbahani
name:
  ar: أحمد بن عصام الأصبهاني
  en: Ahmad ibn Isam al-Isbahani
died: 272
prominence: 1
aliases:
  full:
    - أحمد بن عصام بن عبد المجيد بن كثير
  kunya:
    - أبو يحيى
  nisba:
    - الأنصاري
    - الأصبهاني
ids:
  shamela: 368
  openiti: 0272IbnCassamIsbahani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
