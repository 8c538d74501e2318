id: abu-masud-al-hajji
name:
  ar: أبو مسعود الحاجي
  en: Abu Mas'ud al-Hajji
died: 566
prominence: 1
aliases:
  full:
    - عبد الرحيم بن علي
  kunya:
    - أبو مسعود
  nisba:
    - الحاجي
    - الأصبهاني
ids:
  shamela: 1846
  openiti: 0566AbuMascudHajji
sources:
  - work: shamela
    for:
      - died
disagreements:
  - about: name
    shamela: 1846
    catalog: ابن أبي الوفاء
    reason: The label gives only his father's kunya, by which others are known too.
review:
  status: model-labelled
