id: abu-al-hasan-al-manufi
name:
  ar: أبو الحسن المنوفي
  en: Abu al-Hasan al-Manufi
died: 939
prominence: 2
aliases:
  known-as:
    - أبو الحسن المالكي
  full:
    - علي بن محمد بن محمد بن خلف
  kunya:
    - أبو الحسن
  nisba:
    - المنوفي
    - المصري
    - المالكي
ids:
  tdv: menufi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
