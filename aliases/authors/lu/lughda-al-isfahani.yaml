id: lughda-al-isfahani
name:
  ar: لغدة الأصفهاني
  en: Lughda al-Isfahani
died: about 310
prominence: 2
regions:
  - iran
aliases:
  known-as:
    - لغدة
  full:
    - الحسن بن عبد الله
  kunya:
    - أبو علي
  nisba:
    - الأصفهاني
    - الأصبهاني
ids:
  shamela: 2845
sources:
  - work: hadiyya
    at: 1/268
    for:
      - died
review:
  status: model-labelled
