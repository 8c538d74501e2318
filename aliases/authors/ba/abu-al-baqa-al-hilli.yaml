id: abu-al-baqa-al-hilli
name:
  ar: أبو البقاء الحلي
  en: Abu al-Baqa al-Hilli
died: 6th century
prominence: 1
regions:
  - iraq
aliases:
  ism:
    - هبة الله
  kunya:
    - أبو البقاء
  nisba:
    - الحلي
ids:
  shamela: 755
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
