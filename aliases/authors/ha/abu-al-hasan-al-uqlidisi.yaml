id: abu-al-hasan-al-uqlidisi
name:
  ar: أبو الحسن الأقليدسي
  en: Abu al-Hasan al-Uqlidisi
died: 4th century
prominence: 2
fields:
  - mathematician
regions:
  - syria
aliases:
  full:
    - أحمد بن إبراهيم
ids:
  tdv: oklidisi
sources:
  - work: tdv
    at: oklidisi
    for:
      - name
    says:
      died: 370
review:
  status: model-labelled
