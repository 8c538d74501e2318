id: abu-yala-al-tanukhi
name:
  ar: أبو يعلى التنوخي
  en: Abu Ya'la al-Tanukhi
died: 5th century
prominence: 1
aliases:
  ism:
    - عبد الباقي
  kunya:
    - أبو يعلى
  nisba:
    - التنوخي
ids:
  shamela: 842
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
